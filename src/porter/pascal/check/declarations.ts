import { farPointer } from "../layout.ts";
import { fail } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import { dataOf } from "./assembler/block.ts";
import { checkInline } from "./assembler/inline.ts";
import { partOf } from "./build.ts";
import { type Context, checkPlace } from "./context.ts";
import { declareObject } from "./objects.ts";
import { createRoutine, enterRoutine } from "./routines.ts";
import type { Scope } from "./scope.ts";
import { atAddress } from "./selectors.ts";
import { checkBody } from "./statements.ts";
import { LARGEST_VARIABLE } from "./storage.ts";
import type { Place, Routine } from "./tree.ts";
import { checkType, type Later } from "./type-definitions.ts";
import { storeInitial } from "./typed-constants.ts";
import type { Type } from "./types.ts";

type Of<Kind> = Syntax.Declaration & { readonly kind: Kind };

/** A unit's interface, and its implementation, which has the bodies of the routines that the interface declares. */
export interface Part {
  readonly isInterface?: boolean;
  readonly shown?: Scope;
}

function declareTypes(context: Context, { definitions }: Of<"types">): void {
  const later: Later = [];
  for (const { name, type } of definitions) {
    if (type.kind === "object") declareObject(context, name, type, later);
    else context.scope.declare(name, { kind: "type", type: checkType(context, type, later) });
  }
  for (const finish of later) finish();
}

function placeVariable(context: Context, { absolute, at, section }: Of<"variables">, type: Type): Place {
  if (absolute?.kind === "colons") return atAddress(context, absolute, type);
  if (absolute) return partOf(checkPlace(context, absolute), 0, type);
  if (!context.routines.length) return context.module.storage.addGlobal(type, section);
  if (context.frame.used + type.size > LARGEST_VARIABLE) fail(at, "A routine's variables must fit in 64 KiB.");
  return context.frame.allocate(type);
}

const lacksBody = ({ body, style }: Routine): boolean => !body && style !== "native" && style !== "linked";

/** The routine that this heading completes, or else a new one. */
function findRoutine(context: Context, heading: Syntax.Heading, { isInterface = false, shown }: Part): Routine {
  const { owner, name } = heading;
  if (owner) {
    const meaning = context.scope.find(owner.text);
    if (meaning?.kind !== "type" || meaning.type.kind !== "object")
      fail(owner, `"${owner.spelling}" is not an object type.`);
    const method = meaning.type.methods.get(name.text);
    if (!method) fail(name, `"${owner.spelling}" has no method "${name.spelling}".`);
    return lacksBody(method) ? method : fail(name, `"${name.spelling}" is declared twice.`);
  }
  const earlier = context.scope.own.get(name.text) ?? shown?.own.get(name.text);
  if (earlier?.kind === "callable" && lacksBody(earlier.routine)) return earlier.routine;
  const routine = createRoutine(context, heading, { isFar: isInterface });
  context.scope.declare(name, { kind: "callable", routine });
  return routine;
}

/** Of an object file only plain data can be used, such as a picture that BINOBJ made into one. */
function link({ module: { linked, storage } }: Context, routine: Routine): void {
  const key = routine.name.toLowerCase();
  const file = linked.find(({ data }) => data.has(key));
  const bytes = file?.data.get(key);
  routine.style = "linked";
  routine.linkedFile = file?.name ?? (linked.map(({ name }) => name).join(" or ") || undefined);
  if (!bytes) return;
  const segment = storage.startCodeSegment();
  routine.data = farPointer(segment, storage.addToCode(segment, bytes, routine.at));
}

function declareRoutine(outer: Context, { heading, block, inline, at }: Of<"routine">, part: Part): void {
  const routine = findRoutine(outer, heading, part);
  const has = (directive: string): boolean => heading.directives.includes(directive);
  if (has("external")) {
    if (outer.module.isLibrary) routine.style = "native";
    else link(outer, routine);
  } else if (has("interrupt")) routine.style = "interrupt";
  else if (has("assembler") || block?.body.kind === "asm") routine.style = "assembler";
  if (inline) {
    routine.style = "inline";
    routine.body = checkInline(outer, inline, at);
  }
  if (!block) return;
  const { context, entry } = enterRoutine(outer, routine);
  routine.body = { kind: "block", body: entry };
  checkDeclarations(context, block.declarations, {});
  requireBodies(context.scope);
  routine.data = block.body.kind === "asm" ? dataOf(context, block.body.lines) : undefined;
  if (routine.data === undefined) entry.push(checkBody(context, block.body));
}

function declare(context: Context, syntax: Syntax.Declaration, part: Part): void {
  const { scope, module, frame } = context;
  if (syntax.kind === "label") scope.declare(syntax.at, { kind: "label", label: {}, routine: frame.routine });
  else if (syntax.kind === "types") declareTypes(context, syntax);
  else if (syntax.kind === "routine") declareRoutine(context, syntax, part);
  else if (syntax.kind === "constant") {
    const value = context.value(syntax.value);
    scope.declare(syntax.at, value.kind === "constant" ? value : fail(syntax.value.at, "Expected a constant."));
  } else if (syntax.kind === "typedConstant") {
    const place = module.storage.addConstant(checkType(context, syntax.type), syntax.at);
    scope.declare(syntax.at, place);
    storeInitial(context, place.offset, place.type, syntax.value);
  } else {
    const type = checkType(context, syntax.type);
    for (const name of syntax.names) scope.declare(name, placeVariable(context, syntax, type));
  }
}

export function checkDeclarations(context: Context, declarations: readonly Syntax.Declaration[], part: Part): void {
  for (const declaration of declarations) declare(context, declaration, part);
}

/** Every routine and method that was announced in this scope must have been given its body. */
export function requireBodies(scope: Scope): void {
  for (const meaning of scope.own.values()) {
    const methods = meaning.kind === "type" && meaning.type.kind === "object" ? [...meaning.type.methods.values()] : [];
    const missing = (meaning.kind === "callable" ? [meaning.routine] : methods).find(lacksBody);
    if (missing) fail(missing.at, `"${missing.name}" is declared, but has no body.`);
  }
}
