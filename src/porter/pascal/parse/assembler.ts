// The lines between "asm" and "end", and the elements of "inline".
import { parseFactor } from "./expressions.ts";
import type { AssemblerLine, AssemblerOperand, Expression, InlineElement } from "./syntax.ts";
import type { Tokens } from "./tokens.ts";

/** From the loosest to the tightest. ":" puts a segment register before an address. */
const LEVELS = [[":"], ["or", "xor"], ["and"], ["+", "-"], ["*", "/", "mod", "shl", "shr"]];
const SIZES = ["byte", "word", "dword", "qword", "tbyte", "near", "far"];
const PREFIXES = ["offset", "seg", "type", "low", "high", "not", "short", "+", "-"];
const INSTRUCTION_PREFIXES = /^(rep(n?[ez])?|lock|seg[cdes]s)$/;

function parsePrimary(tokens: Tokens): AssemblerOperand {
  const at = tokens.peek();
  if (tokens.accept("(")) return tokens.before(")", parseOperand);
  if (tokens.accept("[")) return { kind: "memory", at, inner: tokens.before("]", parseOperand) };
  if (at.kind === "integer") return { kind: "number", at, value: tokens.next().value };
  if (at.kind === "string") return { kind: "string", at: tokens.next() };
  // "&" makes a name of what would be a register or an operator.
  if (tokens.accept("&")) return { kind: "name", at: { ...tokens.peek(), text: `&${tokens.name().text}` } };
  return at.kind === "name" ? { kind: "name", at: tokens.next() } : tokens.expected("an operand");
}

function parseUnary(tokens: Tokens): AssemblerOperand {
  const at = tokens.peek();
  if (tokens.isAny(PREFIXES) || (tokens.isAny(SIZES) && !tokens.isAny([",", ")", "]", "", ";", "end"], 1))) {
    tokens.next();
    tokens.accept("ptr");
    return { kind: "prefix", at, operand: tokens.nested(parseUnary) };
  }
  let base = parsePrimary(tokens);
  // A type before "ptr" adds nothing to the address, and lends it its size and its fields.
  if (tokens.accept("ptr")) return { kind: "infix", at, operator: "+", left: base, right: tokens.nested(parseUnary) };
  for (;;) {
    if (tokens.isAny(["[", "("])) base = { kind: "infix", at, operator: "+", left: base, right: parsePrimary(tokens) };
    else if (!tokens.accept(".")) return base;
    else if (tokens.peek().kind === "name") base = { kind: "member", base, at: tokens.next() };
    else base = { kind: "infix", at, operator: "+", left: base, right: parsePrimary(tokens) };
  }
}

function parseLevel(tokens: Tokens, level: number): AssemblerOperand {
  if (level === LEVELS.length) return parseUnary(tokens);
  let left = parseLevel(tokens, level + 1);
  while (tokens.isAny(LEVELS[level])) {
    const at = tokens.next();
    left = { kind: "infix", at, operator: at.text, left, right: parseLevel(tokens, level + 1) };
  }
  return left;
}

const parseOperand = (tokens: Tokens): AssemblerOperand => tokens.nested(() => parseLevel(tokens, 0));

export function parseAssembler(tokens: Tokens): AssemblerLine[] {
  const lines: AssemblerLine[] = [];
  const isAtLineEnd = (): boolean => tokens.peek().kind === "newline" || tokens.isAny([";", "end"]);
  while (!tokens.accept("end")) {
    if (isAtLineEnd()) {
      tokens.next();
      continue;
    }
    const at = tokens.peek().kind === "name" ? tokens.next() : tokens.expected('an instruction or "end"');
    if (tokens.accept(":")) lines.push({ kind: "label", at });
    else if (INSTRUCTION_PREFIXES.test(at.text) || isAtLineEnd()) lines.push({ kind: "instruction", at, operands: [] });
    else {
      lines.push({ kind: "instruction", at, operands: tokens.list(parseOperand) });
      if (!isAtLineEnd()) tokens.expected("the end of the instruction");
    }
  }
  return lines;
}

function parseInlineElement(tokens: Tokens): InlineElement {
  const size = tokens.accept("<") ? 1 : tokens.accept(">") ? 2 : undefined;
  let value: Expression = parseFactor(tokens);
  while (tokens.isAny(["+", "-"]))
    value = { kind: "binary", at: tokens.next(), left: value, right: parseFactor(tokens) };
  return { size, value };
}

export function parseInline(tokens: Tokens): InlineElement[] {
  tokens.expect("(");
  return tokens.before(")", () => tokens.list(parseInlineElement, "/"));
}
