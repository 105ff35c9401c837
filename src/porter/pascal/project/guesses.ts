// What the source suggests about the machine and the keys that a program was written for.
import type { PascalProgram } from "../compiled.ts";
import type { Token } from "../scan/token.ts";

const MOST_ACTIONS = 6;

const CGA_ROWS = 200;
const CGA_COLOURS = 4;
const ENOUGH_POINTS = 10;

/** The numbers that stand so many tokens after the names that fit. */
const numbersAfter = (tokens: readonly Token[], names: RegExp, distance: number): number[] =>
  tokens.flatMap(({ kind, text }, index) => {
    const number = tokens[index + distance];
    return kind === "name" && names.test(text) && number?.kind === "integer" ? number.value : [];
  });

/** A program was written on a CGA if it names only that card's modes, or draws only within its rows and colours. */
export function guessCard(tokens: readonly Token[]): PascalProgram["card"] {
  const names = (pattern: RegExp): boolean => tokens.some(({ kind, text }) => kind === "name" && pattern.test(text));
  // A label of a `case` on the driver, as in code copied from Borland's examples, chooses nothing.
  const chooses = (pattern: RegExp): boolean =>
    tokens.some(
      ({ kind, text }, index) => kind === "name" && pattern.test(text) && /^(:?=|\()$/.test(tokens[index - 1]?.text),
    );
  if (chooses(/^(ega|vga)(lo|med|hi)?$/)) return "vga";
  if (chooses(/^cga(c\d|hi)?$/)) return "cga";
  const rows = numbersAfter(
    tokens,
    /^(line|lineto|moveto|bar|rectangle|outtextxy|circle|ellipse|putpixel|putimage)$/,
    4,
  );
  const colours = [...numbersAfter(tokens, /^setcolor$/, 2), ...numbersAfter(tokens, /^setfillstyle$/, 4)];
  const isLow =
    rows.length >= ENOUGH_POINTS && rows.every((row) => row <= CGA_ROWS) && rows.some((row) => row > CGA_ROWS * 0.8);
  const namesColours = names(/^(light\w+|yellow|red|green|blue|cyan|magenta|brown)$/);
  return isLow && colours.length > 0 && colours.every((colour) => colour < CGA_COLOURS) && !namesColours
    ? "cga"
    : "vga";
}

/** Up, down, left and right. */
const STICKS = ["WSAD", "8246", "8546", "IKJL"];
const DIRECTIONS = ["up", "down", "left", "right"];

const codeOf = (key: string): string => (/\d/.test(key) ? `Digit${key}` : `Key${key}`);

/** The letters and digits that the program compares something with, the commonest first. */
function comparedKeys(tokens: readonly Token[]): string[] {
  const counts = new Map<string, number>();
  for (const [index, { kind, text, spelling }] of tokens.entries()) {
    const isCompared = ["=", "<>"].includes(tokens[index - 1]?.text) || [":", ","].includes(tokens[index + 1]?.text);
    if (kind !== "string" || !isCompared || !/^'[a-z\d]'$/i.test(spelling)) continue;
    counts.set(text.toUpperCase(), (counts.get(text.toUpperCase()) ?? 0) + 1);
  }
  return [...counts].sort(([, first], [, second]) => second - first).map(([key]) => key);
}

/** After a 0, the codes of the left and right arrows are those of "K" and "M". */
const readsArrows = (tokens: readonly Token[]): boolean =>
  ["K", "M"].every((key) =>
    tokens.some(({ kind, text, value }) => (kind === "string" ? text === key : value === key.charCodeAt(0))),
  );

/** The stick presses the arrows, unless the program steers only by letters or digits. */
export function guessControls(tokens: readonly Token[]): Pick<PascalProgram, "stick" | "actions"> {
  const compared = comparedKeys(tokens);
  const steering = readsArrows(tokens)
    ? undefined
    : STICKS.find((keys) => [...keys].every((key) => compared.includes(key)));
  const others = compared.filter((key) => !(steering ?? "HPKM").includes(key));
  const actions = [
    ["Space", "Space"],
    ["Enter", "Enter"],
    ["Esc", "Escape"],
    ...others.map((key) => [`Key ${key}`, codeOf(key)]),
  ];
  return {
    stick: Object.fromEntries([...(steering ?? "")].map((key, index) => [DIRECTIONS[index], codeOf(key)])),
    actions: Object.fromEntries(actions.slice(0, MOST_ACTIONS)),
  };
}
