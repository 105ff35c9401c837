// Finds the numbers in a listing that sliders can rewrite.

/** A number as it is typed, and where. */
interface Figure {
  readonly value: number;
  readonly from: number;
  readonly to: number;
}

export interface Statement {
  readonly name: "SOUND" | "ENVELOPE";
  readonly line: number;
  /** One for each argument. A sum or a variable has none. */
  readonly figures: readonly (Figure | undefined)[];
}

const ARGUMENTS = { SOUND: 4, ENVELOPE: 14 };

/** Strings and remarks are matched only to be passed over. */
const STATEMENT = /"[^"\n]*"|(?<![a-z_])(?:REM.*|(SOUND|SOU?N?\.|ENVELOPE|ENV[A-Z]{0,4}\.)(.*?)(?=:|ELSE|$))/gim;
const ARGUMENT = /(?:\((?:[^()]|\([^()]*\))*\)|[^,])+/g;
const NUMBER = /^(\s*)(-?\d+|&[\da-f]+)\s*$/i;

function figureIn(argument: string, start: number): Figure | undefined {
  const [, indent, digits] = NUMBER.exec(argument) ?? [];
  if (!digits) return undefined;
  const from = start + indent.length;
  return { value: Number(digits.replace("&", "0x")), from, to: from + digits.length };
}

export const statementsIn = (text: string): Statement[] =>
  [...text.matchAll(STATEMENT)].flatMap(({ 1: keyword, 2: rest, index }) => {
    if (!keyword) return [];
    const name = /^s/i.test(keyword) ? "SOUND" : "ENVELOPE";
    const figures = [...rest.matchAll(ARGUMENT)].map((found) =>
      figureIn(found[0], index + keyword.length + found.index),
    );
    return figures.length === ARGUMENTS[name] ? { name, figures, line: text.slice(0, index).split("\n").length } : [];
  });
