// Most letters beyond ASCII are another letter, a small capital, or a letter with an accent. Every font makes them so.

const SAME = "АВЕКМНОРСТХаеорсухІіΓΦĐ\u00a0\u00ad";
const SAME_AS = "ABEKMHOPCTXaeopcyxIiГФÐ -";

/** Accents that stand alone, and the marks that they are on a space. */
const LONE_ACCENTS = "´¨¸˝˛ˇ˘˙";
const LONE_MARKS = "\u0301\u0308\u0327\u030b\u0328\u030c\u0306\u0307";

/** The cedilla and the ogonek. */
export const MARKS_BELOW = "\u0327\u0328";

export interface LetterParts {
  readonly base: string;
  /** A combining accent, or "". */
  readonly mark: string;
  /** The base is a capital, to be drawn as high as a small letter. */
  readonly small: boolean;
}

export function partsOf(character: string, isDrawn: (base: string) => boolean): LetterParts {
  const lone = LONE_MARKS[LONE_ACCENTS.indexOf(character)];
  if (lone) return { base: " ", mark: lone, small: false };
  const plain = (letter: string): string => SAME_AS[SAME.indexOf(letter)] ?? letter;
  const [letter, mark = ""] = character.normalize("NFD");
  const base = plain(letter) === "i" && mark ? "ı" : plain(letter);
  return isDrawn(base) ? { base, mark, small: false } : { base: plain(base.toUpperCase()), mark, small: true };
}
