import { fail } from "../mistake.ts";
import type { Token } from "../scan/token.ts";
import type { Expression, Label, Place, Routine } from "./tree.ts";
import type { Type } from "./types.ts";

/** A routine, ready to be called. A method has its `self`, unless it `isDirect` and so named with its type. */
export interface Callable {
  readonly kind: "callable";
  readonly routine: Routine;
  readonly self?: Place;
  readonly isDirect?: boolean;
}

export interface LabelName {
  readonly kind: "label";
  readonly label: Label;
  readonly routine: Routine;
  isPlaced?: boolean;
  firstUse?: Token;
}

/** What a name, or a name with selectors after it, stands for. */
export type Meaning =
  | Expression
  | Callable
  | LabelName
  | { readonly kind: "type"; readonly type: Type }
  | { readonly kind: "unit"; readonly scope: Scope }
  /** A routine that the checker itself knows, such as `Write`. */
  | { readonly kind: "standard"; readonly name: string }
  /** `Mem`, `Port` and their wider twins. */
  | { readonly kind: "memory" | "ports"; readonly element: Type }
  | { readonly kind: "port"; readonly element: Type; readonly number: Expression };

export interface Names {
  find(name: string): Meaning | undefined;
}

export class Scope implements Names {
  readonly own = new Map<string, Meaning>();
  /** Where else to look, in order. */
  outer: readonly Names[];

  constructor(...outer: Names[]) {
    this.outer = outer;
  }

  find(name: string): Meaning | undefined {
    let meaning = this.own.get(name);
    for (const names of this.outer) meaning ??= names.find(name);
    return meaning;
  }

  declare(name: Token, meaning: Meaning): void {
    if (this.own.has(name.text)) fail(name, `"${name.spelling}" is declared twice.`);
    this.own.set(name.text, meaning);
  }
}

export const isValue = (meaning: Meaning): meaning is Expression => "type" in meaning && meaning.kind !== "type";

/** The field or method of a record or an object. */
export function memberOf(self: Place, name: string): Meaning | undefined {
  for (let type: Type | undefined = self.type; type && "fields" in type; type = type.parent) {
    const field = type.fields.get(name);
    if (field) return { kind: "part", base: self, ...field };
    const routine = type.methods.get(name);
    if (routine) return { kind: "callable", routine, self };
  }
  return undefined;
}

/** The names that `with` opens, and that a method sees. */
export const membersOf = (self: Place): Names => ({ find: (name) => memberOf(self, name) });
