// Variables, array elements, and memory reached with ?, ! and $.
import { lineAt } from "../os/files.ts";
import { codesOf, END_OF_LINE } from "./keywords.ts";
import { accept, expect, integers, nextSymbol, peekSymbol, take } from "./scanner.ts";
import {
  asInteger,
  asNumber,
  asString,
  type Basic,
  fail,
  longBytes,
  type Place,
  peek,
  peekLong,
  poke,
  RESIDENT_INTEGERS,
  type Value,
  type Work,
} from "./state.ts";

const converted = (name: string, value: Value): Value =>
  (name.endsWith("$") ? asString : name.endsWith("%") ? asInteger : asNumber)(value);

function inMemory(basic: Basic, operator: string, address: number): Place {
  if (operator === "$") {
    return {
      isString: true,
      get: () => lineAt(basic.memory, address & 0xffff),
      set: (value) => poke(basic, address, [...codesOf(asString(value)), END_OF_LINE]),
    };
  }
  return {
    isString: false,
    get: () => (operator === "!" ? peekLong : peek)(basic, address),
    set: (value) => poke(basic, address, longBytes(asInteger(value)).slice(0, operator === "!" ? 4 : 1)),
  };
}

/** @% and A% to Z% are in memory, where machine code and the next program can find them. */
export function variable(basic: Basic, name: string): Place {
  if (/^[@-Z]%$/.test(name)) return inMemory(basic, "!", RESIDENT_INTEGERS + 4 * (name.charCodeAt(0) - 64));
  return {
    isString: name.endsWith("$"),
    get: () => basic.variables.get(name),
    set: (value) => basic.variables.set(name, converted(name, value)),
  };
}

function* element(basic: Basic, name: string): Work<Place> {
  const { sizes, values } = basic.arrays.get(name) ?? fail("Array");
  const subscripts = yield* integers(basic, sizes.length);
  expect(basic, ")", "Missing )");
  if (subscripts.some((subscript, at) => subscript < 0 || subscript >= sizes[at])) fail("Subscript");
  const index = subscripts.reduce((sum, subscript, at) => sum * sizes[at] + subscript, 0);
  return {
    isString: name.endsWith("$"),
    get: () => values[index],
    set(value) {
      values[index] = converted(name, value);
    },
  };
}

export function takeName(basic: Basic): string {
  peekSymbol(basic);
  return take(basic, /^(@%|[A-Za-z_`][\w`]*[%$]?)/);
}

export const contentOf = (place: Place): Value => place.get() ?? fail("No such variable");

/** Gives `undefined` if what comes next is no such thing. */
export function* readPlace(basic: Basic): Work<Place | undefined> {
  if (/^[?!$]$/.test(peekSymbol(basic))) return inMemory(basic, nextSymbol(basic), asInteger(yield* basic.operand()));
  const name = takeName(basic);
  if (!name) return undefined;
  const isArray = basic.text[basic.at] === 40 && accept(basic, "(");
  const place = isArray ? yield* element(basic, name) : variable(basic, name);
  const operator = place.isString ? "" : take(basic, /^[?!]/);
  return operator ? inMemory(basic, operator, asInteger(contentOf(place)) + asInteger(yield* basic.operand())) : place;
}

export function* requirePlace(basic: Basic): Work<Place> {
  return (yield* readPlace(basic)) ?? fail("Syntax error");
}
