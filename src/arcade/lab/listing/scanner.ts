/** Something wrong with a listing, in words for whoever typed it. */
export class Mistake extends Error {}

export interface Scanner {
  /** Where the next thing starts in the text. */
  place(): number;
  /** Where the last thing taken ended. */
  end(): number;
  /** The number, from 1, of the line on which the last thing taken ended. */
  line(): number;
  /** Whether this comes next, in any case. */
  sees(pattern: string): boolean;
  /** Takes this if it comes next, and gives it as it was typed. */
  take(pattern: string): string | undefined;
  /** Takes this, or complains of what is there instead. */
  expect(pattern: string, description: string): string;
  /** What comes next, for a message. */
  found(): string;
  skipLine(): void;
}

/** Word processors and phones curl quotes and stretch dashes. Each character becomes one, so places stay the same. */
const straightened = (text: string): string =>
  text
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[−–—]/g, "-")
    .replace(/\r(?!\n)|[\u2028\u2029]/g, "\n");

/** Reads a text by patterns, which are regular expressions. `blank` is the pattern of what may stand between things. */
export function createScanner(typed: string, blank: string): Scanner {
  const text = straightened(typed);
  let at = 0;
  let line = 1;

  function match(pattern: string, from: number): string | undefined {
    const sticky = new RegExp(pattern, "iy");
    sticky.lastIndex = from;
    return sticky.exec(text)?.[0];
  }

  function moveTo(to: number): void {
    for (; at < to; at++) if (text[at] === "\n") line++;
  }

  const place = (): number => at + (match(blank, at)?.length ?? 0);

  function take(pattern: string): string | undefined {
    const taken = match(pattern, place());
    if (taken !== undefined) moveTo(place() + taken.length);
    return taken;
  }

  function found(): string {
    const word = match("[\\w$%\\u00c0-\\u1fff\\u3040-\\udfff]{1,20}|\\S", place());
    return word ? `“${word}”` : "the end of the line";
  }

  return {
    place,
    take,
    found,
    end: () => at,
    line: () => line,
    sees: (pattern) => match(pattern, place()) !== undefined,
    expect(pattern, description) {
      const taken = take(pattern);
      if (taken === undefined) throw new Mistake(`Expected ${description}, but found ${found()}.`);
      return taken;
    },
    skipLine: () => moveTo(at + (match("[^\\n]*", at)?.length ?? 0)),
  };
}
