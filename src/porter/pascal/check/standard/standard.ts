import type * as Syntax from "../../parse/syntax.ts";
import type { Token } from "../../scan/token.ts";
import { type Context, checkPlace, mismatch } from "../context.ts";
import type { Expression, Place } from "../tree.ts";
import type { Type } from "../types.ts";

export type Given = readonly Syntax.Expression[];

/** A routine that Pascal itself cannot declare, because its parameters vary in number or in type. */
export interface Standard {
  readonly least: number;
  /** The same as `least` if it is left out. */
  readonly most?: number;
  check(context: Context, given: Given, at: Token): Expression;
}

export type Standards = Readonly<Record<string, Standard>>;

/** One that takes a single value. */
export const ofValue = (check: (value: Expression, at: Token) => Expression): Standard => ({
  least: 1,
  check: (context, [syntax]) => check(context.value(syntax), syntax.at),
});

/** A variable of one of these kinds of type. */
export function checkPlaceOf<Kind extends Type["kind"]>(
  context: Context,
  syntax: Syntax.Expression,
  ...kinds: Kind[]
): Place & { readonly type: Type & { readonly kind: Kind } } {
  const place = checkPlace(context, syntax);
  if (!kinds.some((kind) => kind === place.type.kind))
    mismatch(syntax.at, `a variable of ${kinds.join(" or ")} type`, place.type);
  return place as Place & { type: { kind: Kind } };
}
