// Object types and their tables of virtual methods.
import { fail } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import type { Token } from "../scan/token.ts";
import { constant } from "./build.ts";
import { type Context, mismatch } from "./context.ts";
import { createRoutine } from "./routines.ts";
import type { Routine } from "./tree.ts";
import { addFields, checkType, type Later } from "./type-definitions.ts";
import { POINTER, type RecordType, WORD } from "./types.ts";

/** A table starts with the object's size, its negative, and two words that dynamic methods used. */
const TABLE_HEADER_BYTES = 8;

function addTable({ module: { storage } }: Context, object: RecordType, virtuals: Routine[], at: Token): void {
  const field = object.parent?.table?.field ?? object.size;
  if (!object.parent?.table) object.size += 2;
  const { offset } = storage.addConstant({ kind: "untyped", size: TABLE_HEADER_BYTES + virtuals.length * 4 }, at);
  object.table = { offset, field, virtuals };
  storage.patches.push({ offset, size: 2, value: constant(object.size, WORD) });
  for (const [index, routine] of virtuals.entries()) {
    routine.slot = TABLE_HEADER_BYTES + index * 4;
    storage.patches.push({ offset: offset + routine.slot, size: 4, value: { kind: "code", type: POINTER, routine } });
  }
}

/** The name is declared first, since a method's parameters may be of the object's own type. */
export function declareObject(
  context: Context,
  name: Token,
  syntax: Syntax.Type & { kind: "object" },
  later: Later,
): void {
  const parent = syntax.parent && checkType(context, syntax.parent);
  if (parent && parent.kind !== "object") mismatch(syntax.at, "an object type as the ancestor", parent);
  const object: RecordType = {
    kind: "object",
    size: 0,
    fields: new Map(),
    methods: new Map(),
    parent: parent as RecordType,
  };
  context.scope.declare(name, { kind: "type", type: object });
  object.size = addFields(context, object, { fixed: syntax.fields, variants: [] }, parent?.size ?? 0, later);

  const virtuals = [...(object.parent?.table?.virtuals ?? [])];
  for (const heading of syntax.methods) {
    const key = heading.name.text;
    if (object.methods.has(key)) fail(heading.name, `"${heading.name.spelling}" is declared twice.`);
    const routine = createRoutine(context, heading, { owner: object, isFar: true });
    object.methods.set(key, routine);
    if (!heading.directives.includes("virtual")) continue;
    const overridden = virtuals.findIndex((other) => other.name.toLowerCase() === key);
    virtuals[overridden < 0 ? virtuals.length : overridden] = routine;
  }
  const constructs = syntax.methods.some(({ keyword }) => keyword === "constructor" || keyword === "destructor");
  if (virtuals.length || constructs || object.parent?.table) addTable(context, object, virtuals, name);
}
