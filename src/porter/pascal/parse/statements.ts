import type { Token } from "../scan/token.ts";
import { parseAssembler, parseInline } from "./assembler.ts";
import { parseExpression, parseFactor, parseRange } from "./expressions.ts";
import type { Range, Statement } from "./syntax.ts";
import type { Tokens } from "./tokens.ts";

/** Numeric labels are the same whatever zeros lead them. */
export function parseLabel(tokens: Tokens): Token {
  if (tokens.peek().kind !== "integer") return tokens.name();
  const token = tokens.next();
  return { ...token, text: String(token.value) };
}

export function parseStatementsUntil(tokens: Tokens, closer: string): Statement {
  const at = tokens.peek();
  const body = tokens.list(parseStatement, ";");
  if (!tokens.accept(closer)) tokens.expected(`";" or "${closer}"`);
  return { kind: "block", at, body };
}

function parseCase(tokens: Tokens, at: Token): Statement {
  const selector = tokens.before("of", parseExpression);
  const arms: { ranges: Range[]; body: Statement }[] = [];
  while (!tokens.isAny(["else", "end"])) {
    arms.push({ ranges: tokens.before(":", () => tokens.list(parseRange)), body: parseStatement(tokens) });
    if (!tokens.isAny(["else", "end"])) tokens.expect(";");
  }
  const otherwise = tokens.next().text === "else" ? parseStatementsUntil(tokens, "end") : undefined;
  return { kind: "case", at, selector, arms, otherwise };
}

function parseFor(tokens: Tokens, at: Token): Statement {
  const variable = tokens.before(":=", parseFactor);
  const start = parseExpression(tokens);
  const step = tokens.accept("to") ? 1 : tokens.accept("downto") ? -1 : tokens.expected('"to" or "downto"');
  const limit = tokens.before("do", parseExpression);
  return { kind: "for", at, variable, start, limit, step, body: parseStatement(tokens) };
}

function parseIf(tokens: Tokens, at: Token): Statement {
  const condition = tokens.before("then", parseExpression);
  const consequent = parseStatement(tokens);
  return { kind: "if", at, condition, consequent, alternative: tokens.accept("else") && parseStatement(tokens) };
}

function parseWith(tokens: Tokens, at: Token): Statement {
  const records = tokens.before("do", () => tokens.list(parseFactor));
  return records.reduceRight<Statement>((body, record) => ({ kind: "with", at, record, body }), parseStatement(tokens));
}

/** How each statement goes on after its first word. */
const AFTER: Readonly<Record<string, (tokens: Tokens, at: Token) => Statement>> = {
  begin: (tokens) => parseStatementsUntil(tokens, "end"),
  if: parseIf,
  case: parseCase,
  for: parseFor,
  with: parseWith,
  while: (tokens, at) => ({
    kind: "while",
    at,
    condition: tokens.before("do", parseExpression),
    body: parseStatement(tokens),
  }),
  repeat: (tokens, at) => ({
    kind: "repeat",
    at,
    body: parseStatementsUntil(tokens, "until"),
    condition: parseExpression(tokens),
  }),
  goto: (tokens) => ({ kind: "goto", at: parseLabel(tokens) }),
  asm: (tokens, at) => ({ kind: "asm", at, lines: parseAssembler(tokens) }),
  inline: (tokens, at) => ({ kind: "inline", at, elements: parseInline(tokens) }),
};

function parseAnyStatement(tokens: Tokens): Statement {
  const at = tokens.peek();
  if (at.kind === "keyword" && at.text in AFTER) return AFTER[at.text](tokens, tokens.next());
  if ((at.kind === "name" || at.kind === "integer") && tokens.is(":", 1)) {
    return { kind: "labelled", at: tokens.before(":", parseLabel), body: parseStatement(tokens) };
  }
  if (at.kind !== "name" && !tokens.isAny(["@", "(", "string"])) return { kind: "block", at, body: [] };
  const target = parseFactor(tokens);
  if (tokens.is("=")) tokens.expected('":="');
  if (tokens.accept(":=")) return { kind: "assign", at, target, value: parseExpression(tokens) };
  return { kind: "call", at, call: target };
}

export const parseStatement = (tokens: Tokens): Statement => tokens.nested(parseAnyStatement);
