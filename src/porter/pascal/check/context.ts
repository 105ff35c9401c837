import { fail, type Position } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import { numberOf } from "./build.ts";
import type { Meaning, Scope } from "./scope.ts";
import type { Frame, Storage } from "./storage.ts";
import { type Expression, isPlace, type Loop, type Place, type Routine } from "./tree.ts";
import { describe, isOrdinal, type Ordinal, type Type } from "./types.ts";

/** What an object file gives a program. */
export interface LinkedFile {
  readonly name: string;
  /** The blocks of plain data in it, by their names in lower case. */
  readonly data: ReadonlyMap<string, Uint8Array>;
}

/** What holds throughout one unit or program. */
interface ModuleContext {
  readonly storage: Storage;
  readonly isLibrary: boolean;
  readonly linked: readonly LinkedFile[];
  /** Finds a name in System, even one that its interface does not show. */
  readonly system: (name: string) => Meaning;
  codeSegment: number;
}

/** Where the checker is. A nested construct is checked in a copy with some fields changed. */
export interface Context {
  readonly module: ModuleContext;
  readonly scope: Scope;
  readonly frame: Frame;
  /** The routines around this place, the innermost last. None in a main program. */
  readonly routines: readonly Routine[];
  readonly loop?: Omit<Loop, "body">;
  /** True in the parameters of `RegisterBGIDriver` and `RegisterBGIFont`, whose linked data is not needed. */
  readonly ignoresLinkedData?: boolean;
  /** These two let the parts of an expression, which are checked in files of their own, check what is inside them. */
  meaning(this: Context, syntax: Syntax.Expression): Meaning;
  /** A function is called unless a procedural type is `wanted`. */
  value(this: Context, syntax: Syntax.Expression, wanted?: Type): Expression;
}

export const mismatch = (at: Position, wanted: string, found: Type): never =>
  fail(at, `Type mismatch: expected ${wanted}, but found ${describe(found)}.`);

export function checkPlace(context: Context, syntax: Syntax.Expression): Place {
  const meaning = context.meaning(syntax);
  return "type" in meaning && meaning.kind !== "type" && isPlace(meaning)
    ? meaning
    : fail(syntax.at, "Expected a variable.");
}

export const ordinalType = (type: Type, at: Position): Ordinal =>
  isOrdinal(type) ? type : mismatch(at, "an ordinal value", type);

export function checkOrdinalConstant(context: Context, syntax: Syntax.Expression): { value: number; type: Ordinal } {
  const checked = context.value(syntax);
  const value = numberOf(checked) ?? fail(syntax.at, "Expected a constant.");
  return { value, type: ordinalType(checked.type, syntax.at) };
}

export function checkTypeName(context: Context, syntax: Syntax.Expression): Type {
  const meaning = context.meaning(syntax);
  return meaning.kind === "type" ? meaning.type : fail(syntax.at, `"${syntax.at.spelling}" is not a type.`);
}
