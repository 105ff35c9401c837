import { parseExpression, parseRange, parseSum } from "./expressions.ts";
import type { Field, Fields, Heading, Parameter, Signature, Type } from "./syntax.ts";
import type { Tokens } from "./tokens.ts";

const DIRECTIVES = ["far", "near", "forward", "external", "interrupt", "assembler", "virtual", "export"];

/** True if the next word is not being declared as a name, as it may be where it is not reserved. */
const isUsedAsWord = (tokens: Tokens): boolean => !tokens.isAny([":", ",", "="], 1);

export const startsRoutine = (tokens: Tokens): boolean =>
  tokens.isAny(["procedure", "function"]) || (tokens.isAny(["constructor", "destructor"]) && isUsedAsWord(tokens));

export const startsDefinition = (tokens: Tokens): boolean => tokens.peek().kind === "name" && !startsRoutine(tokens);

export function parseField(tokens: Tokens): Field {
  return { names: tokens.before(":", () => tokens.names()), type: parseType(tokens) };
}

function parseVariant(tokens: Tokens): Fields {
  tokens.list(parseRange);
  tokens.expect(":");
  tokens.expect("(");
  return tokens.before(")", () => tokens.nested(parseFields));
}

function parseFields(tokens: Tokens): Fields {
  const fields: Fields = { fixed: [], variants: [] };
  while (tokens.peek().kind === "name") {
    fields.fixed.push(parseField(tokens));
    if (!tokens.accept(";")) break;
  }
  if (!tokens.accept("case")) return fields;
  if (tokens.is(":", 1)) fields.fixed.push(parseField(tokens));
  else parseType(tokens);
  tokens.expect("of");
  do fields.variants.push(parseVariant(tokens));
  while (tokens.accept(";") && !tokens.isAny(["end", ")"]));
  return fields;
}

function parseParameterGroup(tokens: Tokens): Parameter[] {
  const mode = tokens.accept("var") ? "var" : tokens.accept("const") ? "const" : "value";
  const names = tokens.names();
  if (mode !== "value" && !tokens.is(":")) return names.map((name) => ({ name, mode }));
  const at = tokens.expect(":");
  const isOpen = tokens.accept("array") && tokens.expect("of");
  const type: Type = isOpen ? { kind: "openArray", at, element: parseType(tokens) } : parseType(tokens);
  return names.map((name) => ({ name, mode, type }));
}

function parseSignature(tokens: Tokens): Signature {
  const groups = () => (tokens.is(")") ? [] : tokens.list(parseParameterGroup, ";").flat());
  const parameters = tokens.accept("(") ? tokens.before(")", groups) : [];
  return { parameters, result: tokens.accept(":") && parseType(tokens) };
}

export function parseHeading(tokens: Tokens): Heading {
  const keyword = tokens.next().text;
  const first = tokens.name();
  const method = tokens.accept(".") && tokens.name();
  const signature = tokens.before(";", parseSignature);
  const directives: string[] = [];
  while (tokens.isAny(DIRECTIVES) && isUsedAsWord(tokens)) {
    directives.push(tokens.next().text);
    // The number of a dynamic method changes only how it is found.
    if (directives.at(-1) === "virtual" && !tokens.is(";")) parseExpression(tokens);
    tokens.expect(";");
  }
  return { keyword, owner: method && first, name: method ?? first, directives, ...signature };
}

function parseObject(tokens: Tokens): Type {
  const at = tokens.next();
  const parent = tokens.accept("(") && tokens.before(")", parseType);
  const fields: Field[] = [];
  const methods: Heading[] = [];
  while (!tokens.accept("end")) {
    if (tokens.isAny(["private", "public"]) && isUsedAsWord(tokens)) tokens.next();
    else if (startsRoutine(tokens)) methods.push(parseHeading(tokens));
    else {
      fields.push(parseField(tokens));
      if (!tokens.is("end")) tokens.expect(";");
    }
  }
  return { kind: "object", at, parent, fields, methods };
}

function parseArray(tokens: Tokens): Type {
  const at = tokens.expect("[");
  const indexes = tokens.before("]", () => tokens.list(parseType));
  tokens.expect("of");
  return indexes.reduceRight((element, index) => ({ kind: "array", at, index, element }), parseType(tokens));
}

function parseAnyType(tokens: Tokens): Type {
  tokens.accept("packed");
  const at = tokens.peek();
  if (tokens.accept("^")) return { kind: "pointer", at, target: parseType(tokens) };
  if (tokens.accept("(")) return { kind: "enumeration", at, names: tokens.before(")", () => tokens.names()) };
  if (tokens.accept("array")) return parseArray(tokens);
  if (tokens.accept("record")) return { kind: "record", at, fields: tokens.before("end", parseFields) };
  if (tokens.accept("set") && tokens.expect("of")) return { kind: "set", at, element: parseType(tokens) };
  if (tokens.accept("file")) return { kind: "file", at, element: tokens.accept("of") && parseType(tokens) };
  if (tokens.accept("string")) {
    return { kind: "string", at, length: tokens.accept("[") && tokens.before("]", parseExpression) };
  }
  if (tokens.accept("procedure") ?? tokens.accept("function")) {
    return { kind: "procedure", at, signature: parseSignature(tokens) };
  }
  if (tokens.is("object") && !tokens.isAny([";", ")", "=", "]"], 1)) return parseObject(tokens);
  // In version 3 a text file could be given the size of its buffer.
  if (tokens.is("text") && tokens.is("[", 1)) {
    const name = { kind: "name", at: tokens.next() } as const;
    tokens.next();
    tokens.before("]", parseExpression);
    return { kind: "named", at, name };
  }
  if (at.kind === "keyword" || tokens.is(";")) tokens.expected("a type");
  const low = parseSum(tokens);
  return tokens.accept("..") ? { kind: "subrange", at, low, high: parseSum(tokens) } : { kind: "named", at, name: low };
}

export const parseType = (tokens: Tokens): Type => tokens.nested(parseAnyType);
