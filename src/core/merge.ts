// Joining two saves of one kind, when a file is imported.
import { isRecord } from "./save.ts";

/** Has the player settle a real conflict. `what` names it for them. */
export type Choose = <Value>(what: string, mine: Value, theirs: Value) => Value;

/** Keeps all that it can of both, and changes neither. Merging the same again must add nothing. */
export type Merge<Saved> = { merge(mine: Saved, theirs: Saved, choose: Choose): Saved }["merge"];

export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Joins two maps, with `both` for a name that is in each. */
export function mergeMaps<Value>(
  mine: Readonly<Record<string, Value>>,
  theirs: Readonly<Record<string, Value>>,
  both: (mine: Value, theirs: Value, name: string) => Value,
): Record<string, Value> {
  const merged = Object.entries(theirs).map(([name, value]) => [
    name,
    Object.hasOwn(mine, name) ? both(mine[name], value, name) : value,
  ]);
  return { ...mine, ...Object.fromEntries(merged) };
}

/** Joins settings one by one. They conflict only where each side has made a different change to `usual`. */
export function mergeChoices<Value>(what: string, usual: unknown, mine: Value, theirs: Value, choose: Choose): Value {
  if (isRecord(mine) && isRecord(theirs)) {
    return mergeMaps(mine, theirs, (one, other, name) =>
      mergeChoices(what, isRecord(usual) ? usual[name] : undefined, one, other, choose),
    ) as Value;
  }
  if (isSame(mine, theirs) || isSame(theirs, usual)) return mine;
  return isSame(mine, usual) ? theirs : choose(what, mine, theirs);
}
