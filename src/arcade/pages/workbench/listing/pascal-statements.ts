// The speaker panel takes bare statements, as well as whole programs.

const COMMENT_OR_STRING = /\{[^}]*\}|\(\*.*?\*\)|'[^'\n]*'/gs;
const ASSIGNMENT = /\b([a-z_]\w*)\s*:=(.*?)(?=;|\b(?:to|downto|end|else|until)\b|$)/gis;
const MADE_WHOLE = /\b(round|trunc)\s*\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/gi;
const MAKES_REAL = /\/|\d[.e]|\b(sin|cos|arctan|sqrt|exp|ln|int|frac|pi|random(?!\s*\())\b/i;

/** Whether an expression has a fraction, given the names, in lower case, of the variables that have. */
export function isReal(expression: string, reals: ReadonlySet<string>): boolean {
  const rest = expression.replace(MADE_WHOLE, "").toLowerCase();
  return MAKES_REAL.test(rest) || (rest.match(/\w+/g) ?? []).some((name) => reals.has(name));
}

/** The variables that are given values, and those of them that are ever given a fraction. */
export function variablesOf(text: string): { names: Set<string>; reals: Set<string> } {
  const assignments = [...text.replace(COMMENT_OR_STRING, "").toLowerCase().matchAll(ASSIGNMENT)];
  const reals = new Set<string>();
  for (let known = -1; known < reals.size; ) {
    known = reals.size;
    for (const [, name, value] of assignments) if (isReal(value, reals)) reals.add(name);
  }
  return { names: new Set(assignments.map(([, name]) => name)), reals };
}

export const isWholeProgram = (text: string): boolean => /\bend\s*\./i.test(text.replace(COMMENT_OR_STRING, ""));

/** Gives statements Crt, their variables and a `begin`, all on their first line so that no line's number changes. */
export function asProgram(text: string): string {
  if (isWholeProgram(text)) return text;
  const { names, reals } = variablesOf(text);
  const declarations = [...names].map((name) => `var ${name}: ${reals.has(name) ? "Real" : "LongInt"};`);
  return `uses Crt; ${declarations.join(" ")} begin ${text.trimEnd()}\nend.`;
}
