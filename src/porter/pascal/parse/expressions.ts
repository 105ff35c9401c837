import type { Expression, Range } from "./syntax.ts";
import type { Tokens } from "./tokens.ts";

const RELATIONS = ["=", "<>", "<", "<=", ">", ">=", "in"];
const ADDITIONS = ["+", "-", "or", "xor"];
const MULTIPLICATIONS = ["*", "/", "div", "mod", "and", "shl", "shr"];
const PREFIXES = ["not", "-", "+", "@"];

function chain(tokens: Tokens, operators: readonly string[], operand: (tokens: Tokens) => Expression): Expression {
  const extend = (left: Expression): Expression => {
    if (!tokens.isAny(operators)) return left;
    const joined: Expression = { kind: "binary", at: tokens.next(), left, right: operand(tokens) };
    return tokens.nested(() => extend(joined));
  };
  return extend(operand(tokens));
}

export const parseExpression = (tokens: Tokens): Expression => chain(tokens, RELATIONS, parseSum);

/** An expression that stops before "=", as the bound of a typed constant's subrange must. */
export const parseSum = (tokens: Tokens): Expression => chain(tokens, ADDITIONS, parseProduct);

const parseProduct = (tokens: Tokens): Expression => chain(tokens, MULTIPLICATIONS, parseFactor);

export function parseRange(tokens: Tokens): Range {
  return { low: parseExpression(tokens), high: tokens.accept("..") && parseExpression(tokens) };
}

export function parseWithColons(tokens: Tokens): Expression {
  const at = tokens.peek();
  const parts = tokens.list(parseExpression, ":");
  return parts.length === 1 ? parts[0] : { kind: "colons", at, parts };
}

/** Quoted text, `#13` and `^M`, side by side, make one string. */
function parseString(tokens: Tokens): Expression {
  const at = tokens.peek();
  let value = "";
  for (;;) {
    if (tokens.peek().kind === "string") value += tokens.next().text;
    else if (!tokens.accept("^")) return { kind: "string", at, value };
    else if (tokens.peek().spelling.length !== 1) tokens.expected('one letter after "^"');
    else value += String.fromCharCode(tokens.next().text.toUpperCase().charCodeAt(0) ^ 64);
  }
}

function parseSelectors(tokens: Tokens, base: Expression): Expression {
  const at = tokens.peek();
  let selected = base;
  if (tokens.accept(".")) selected = { kind: "field", base, at: tokens.name() };
  else if (tokens.accept("^")) selected = { kind: "dereference", base, at };
  else if (tokens.accept("[")) {
    for (const index of tokens.list(parseWithColons)) selected = { kind: "index", base: selected, index, at };
    tokens.expect("]");
  } else if (tokens.accept("(")) {
    selected = { kind: "call", base, at: base.at, parameters: tokens.is(")") ? [] : tokens.list(parseWithColons) };
    tokens.expect(")");
  } else return base;
  return tokens.nested(() => parseSelectors(tokens, selected));
}

function parsePrimary(tokens: Tokens): Expression {
  const at = tokens.peek();
  if (at.kind === "integer" || at.kind === "real") return { kind: at.kind, at, value: tokens.next().value };
  if (at.kind === "string" || tokens.is("^")) return parseString(tokens);
  if (tokens.accept("nil")) return { kind: "nil", at };
  if (tokens.isAny(PREFIXES)) return { kind: "unary", at: tokens.next(), operand: parseFactor(tokens) };
  if (tokens.accept("(")) {
    return parseSelectors(tokens, { kind: "brackets", at, inner: tokens.before(")", parseExpression) });
  }
  if (tokens.accept("[")) {
    return { kind: "set", at, ranges: tokens.before("]", () => (tokens.is("]") ? [] : tokens.list(parseRange))) };
  }
  if (at.kind !== "name" && !tokens.isAny(["string", "file"])) tokens.expected("an expression");
  tokens.next();
  const isInherited = at.text === "inherited" && tokens.peek().kind === "name";
  return parseSelectors(tokens, isInherited ? { kind: "inherited", at: tokens.name() } : { kind: "name", at });
}

export const parseFactor = (tokens: Tokens): Expression => tokens.nested(parsePrimary);
