// Describes what stored data must look like, in few enough bytes for a one-page game.
import { isRecord, isWhole } from "./save.ts";

/** Gives data back with its type, or throws if it is of another shape. */
export type Schema<Value> = (data: unknown) => Value;

/** Narrows a schema by a further test. */
export const where =
  <Value>(schema: Schema<Value>, test: (value: Value) => boolean): Schema<Value> =>
  (data) => {
    const value = schema(data);
    if (!test(value)) throw new TypeError("Wrong shape");
    return value;
  };

export const anything: Schema<unknown> = (data) => data;

const passing = <Value>(test: (data: unknown) => boolean): Schema<Value> => where(anything, test) as Schema<Value>;

export const whole = (least = 0, most = Number.MAX_SAFE_INTEGER): Schema<number> =>
  passing((data) => isWhole(data, least, most));

export const number = (least: number, most: number): Schema<number> =>
  passing((data) => typeof data === "number" && data >= least && data <= most);

export const text = (longest = Infinity): Schema<string> =>
  passing((data) => typeof data === "string" && data.length <= longest);

export const oneOf = <const Value>(values: readonly Value[]): Schema<Value> =>
  passing((data) => values.includes(data as Value));

export const flag = (): Schema<boolean> => oneOf([true, false]);

export const optional =
  <Value, Otherwise = undefined>(schema: Schema<Value>, otherwise?: Otherwise): Schema<Value | Otherwise> =>
  (data) =>
    data === undefined ? (otherwise as Otherwise) : schema(data);

export const listOf =
  <Item>(item: Schema<Item>, longest = Infinity): Schema<Item[]> =>
  (data) =>
    passing<unknown[]>(() => Array.isArray(data) && data.length <= longest)(data).map((one) => item(one));

const entriesOf = (data: unknown): [string, unknown][] => Object.entries(passing<object>(isRecord)(data));

/** An object with any names, whose values are all alike. */
export const mapOf =
  <Item>(item: Schema<Item>): Schema<Record<string, Item>> =>
  (data) =>
    Object.fromEntries(entriesOf(data).map(([name, value]) => [name, item(value)]));

/** An object with these fields. Any others are dropped. */
export const fields =
  <Value>(schemas: { readonly [Name in keyof Value]-?: Schema<Value[Name]> }): Schema<Value> =>
  (data) => {
    const given = passing<Record<string, unknown>>(isRecord)(data);
    const checked = entriesOf(schemas).map(([name, schema]) => [name, (schema as Schema<unknown>)(given[name])]);
    return Object.fromEntries(checked.filter(([, value]) => value !== undefined));
  };

/** Makes a `SaveFormat`'s `parse`, or any other check that gives `undefined` for damaged data. */
export const parserOf =
  <Value>(schema: Schema<Value>) =>
  (data: unknown): Value | undefined => {
    try {
      return schema(data);
    } catch {
      return undefined;
    }
  };
