// Comments that begin with "$": switches, conditional compilation and include files.
import { fail, type Position } from "../mistake.ts";
import { DEFAULT_SWITCHES, type Switches } from "./token.ts";

export interface Directives {
  switches: Switches;
  readonly defined: Set<string>;
  /** For each open `{$IF…}`, where it began and whether its present branch is compiled. */
  readonly conditions: { readonly at: Position; holds: boolean }[];
}

export const startDirectives = (): Directives => ({
  switches: DEFAULT_SWITCHES,
  defined: new Set(["VER70", "MSDOS", "CPU86", "CPU87"]),
  conditions: [],
});

export const isSkipping = ({ conditions }: Directives): boolean => conditions.some(({ holds }) => !holds);

function setSwitches(directives: Directives, list: string): void {
  for (const [, letter, sign] of list.matchAll(/([A-Z])([+-])/g)) {
    directives.switches = directives.switches.replace(letter, "") + (sign === "+" ? letter : "");
  }
}

const fileNameIn = (text: string): string | undefined => /^.\s*'?([^\s']*)/.exec(text)?.[1];

/** Obeys the text after "$". Gives the name of a file if it is to be included or linked. */
export function obey(directives: Directives, text: string, at: Position): { include?: string; link?: string } {
  const { conditions, defined } = directives;
  const upper = text.toUpperCase();
  const [, word = "", argument = ""] = /^([A-Z]*)\s*(\w*)/.exec(upper) ?? [];
  if (word === "IFDEF" || word === "IFNDEF")
    conditions.push({ at, holds: defined.has(argument) === (word === "IFDEF") });
  else if (word === "IFOPT")
    conditions.push({ at, holds: directives.switches.includes(argument) === /\w\+/.test(upper) });
  else if (word === "ELSE" || word === "ENDIF") {
    const open = conditions.pop() ?? fail(at, `{$${word}} has no {$IFDEF} before it.`);
    if (word === "ELSE") conditions.push({ ...open, holds: !open.holds });
  } else if (isSkipping(directives)) return {};
  else if (word === "DEFINE") defined.add(argument);
  else if (word === "UNDEF") defined.delete(argument);
  else if (/^[A-Z][+-]/.test(upper)) setSwitches(directives, /^([A-Z][+-][\s,$]*)+/.exec(upper)?.[0] ?? "");
  else if (word === "I" || /^I\w+\.\w+\s*$/.test(upper)) return { include: fileNameIn(text) };
  else if (word === "L") return { link: fileNameIn(text) };
  return {};
}
