import type { Token } from "../scan/token.ts";
import { parseInline } from "./assembler.ts";
import { parseExpression, parseWithColons } from "./expressions.ts";
import { parseLabel, parseStatement, parseStatementsUntil } from "./statements.ts";
import type { Declaration, Initial, Module, Part, Statement } from "./syntax.ts";
import type { Tokens } from "./tokens.ts";
import { parseField, parseHeading, parseType, startsDefinition, startsRoutine } from "./types.ts";

/** In `(1 + 2) * 3` the bracket opens an expression, and not a list. Only what follows its partner tells. */
function opensExpression(tokens: Tokens): boolean {
  let depth = 0;
  for (let distance = 0; tokens.peek(distance).kind !== "end"; distance++) {
    if (tokens.isAny([",", ":"], distance) && depth === 1) return false;
    if (tokens.is("(", distance)) depth++;
    if (tokens.is(")", distance) && --depth === 0) return !tokens.isAny([",", ";", ")"], distance + 1);
  }
  return false;
}

function parseInitial(tokens: Tokens): Initial {
  if (!tokens.is("(") || opensExpression(tokens)) return parseExpression(tokens);
  const at = tokens.next();
  if (!tokens.is(":", 1) && !tokens.is(")")) {
    return { kind: "list", at, items: tokens.before(")", () => tokens.list(() => tokens.nested(parseInitial))) };
  }
  const fields = [];
  while (!tokens.accept(")")) {
    fields.push({ name: tokens.before(":", () => tokens.name()), value: tokens.nested(parseInitial) });
    if (!tokens.is(")")) tokens.expect(";");
  }
  return { kind: "record", at, fields };
}

function parseConstant(tokens: Tokens): Declaration {
  const at = tokens.name();
  const type = tokens.accept(":") && parseType(tokens);
  tokens.expect("=");
  if (type) return { kind: "typedConstant", at, type, value: parseInitial(tokens) };
  return { kind: "constant", at, value: parseExpression(tokens) };
}

function parseVariables(tokens: Tokens, section: Token): Declaration {
  const at = tokens.peek();
  return {
    kind: "variables",
    at,
    section,
    ...parseField(tokens),
    absolute: tokens.accept("absolute") && parseWithColons(tokens),
  };
}

function parseDefinitions<Item>(tokens: Tokens, parse: (tokens: Tokens) => Item): Item[] {
  const items: Item[] = [];
  do items.push(tokens.before(";", parse));
  while (startsDefinition(tokens) && !(tokens.is("overlay") && tokens.peek(1).kind === "keyword"));
  return items;
}

function parseBody(tokens: Tokens): Statement {
  return tokens.isAny(["begin", "asm"]) ? parseStatement(tokens) : tokens.expected('"begin" or a declaration');
}

function parseRoutine(tokens: Tokens, isInterface: boolean): Declaration {
  const heading = parseHeading(tokens);
  const routine = { kind: "routine", at: heading.name, heading } as const;
  if (tokens.accept("inline")) return { ...routine, inline: tokens.before(";", parseInline) };
  if (isInterface || heading.directives.some((word) => word === "forward" || word === "external")) return routine;
  const declarations = tokens.nested(() => parseDeclarations(tokens, false));
  return { ...routine, block: { declarations, body: tokens.before(";", parseBody) } };
}

function parseDeclarations(tokens: Tokens, isInterface: boolean): Declaration[] {
  const sections: Declaration[][] = [];
  const parseTypeDefinition = () => ({ name: tokens.before("=", () => tokens.name()), type: parseType(tokens) });
  for (;;) {
    // Version 3 put this word before a routine that was to be loaded when called.
    tokens.accept("overlay");
    const at = tokens.peek();
    if (startsRoutine(tokens)) sections.push([parseRoutine(tokens, isInterface)]);
    else if (tokens.accept("const")) sections.push(parseDefinitions(tokens, parseConstant));
    else if (tokens.accept("var")) sections.push(parseDefinitions(tokens, () => parseVariables(tokens, at)));
    else if (tokens.accept("type")) {
      sections.push([{ kind: "types", at, definitions: parseDefinitions(tokens, parseTypeDefinition) }]);
    } else if (tokens.accept("label")) {
      sections.push(tokens.before(";", () => tokens.list(() => ({ kind: "label", at: parseLabel(tokens) }))));
    } else return sections.flat();
  }
}

function parsePart(tokens: Tokens, isInterface: boolean): Part {
  const uses = tokens.accept("uses") ? tokens.before(";", () => tokens.names()) : [];
  return { uses, declarations: parseDeclarations(tokens, isInterface) };
}

function parseUnit(tokens: Tokens): Module {
  const at = tokens.before(";", () => tokens.name());
  tokens.expect("interface");
  const shown = tokens.before("implementation", () => parsePart(tokens, true));
  const implementation = parsePart(tokens, false);
  if (!tokens.is("end")) tokens.expect("begin");
  return { isUnit: true, at, interface: shown, implementation, body: parseStatementsUntil(tokens, "end") };
}

function parseProgram(tokens: Tokens): Module {
  const hasHeading = tokens.accept("program");
  const at = hasHeading ? tokens.name() : { ...tokens.peek(), text: "" };
  if (hasHeading && tokens.accept("(")) tokens.before(")", () => tokens.names());
  if (hasHeading) tokens.expect(";");
  const implementation = parsePart(tokens, false);
  return { isUnit: false, at, interface: { uses: [], declarations: [] }, implementation, body: parseBody(tokens) };
}

export function parseModule(tokens: Tokens): Module {
  const module = tokens.accept("unit") ? parseUnit(tokens) : parseProgram(tokens);
  if (!tokens.isAny([".", "..", "]"])) tokens.expected('"." after the last "end"');
  return module;
}
