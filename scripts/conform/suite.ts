import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** Runs one parsed case through the shipped code, and throws at the first difference. */
export type Check = (recorded: never) => void;

/** Throws unless `actual` has every field that `expected` has, with the same value. Arrays must match in length. */
export function expectSame(where: string, actual: unknown, expected: unknown): void {
  if (typeof expected === "object" && expected && typeof actual === "object" && actual) {
    for (const [key, value] of Object.entries(expected)) expectSame(`${where}.${key}`, Reflect.get(actual, key), value);
    if (Array.isArray(expected)) expectSame(`${where}.length`, Reflect.get(actual, "length"), expected.length);
  } else if (actual !== expected) {
    throw new Error(`${where} is ${JSON.stringify(actual)}, but the recording has ${JSON.stringify(expected)}`);
  }
}

export const casesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name.toLowerCase().endsWith(".json.gz"))
    .sort();

export function runCase(check: Check, folder: string, name: string): void {
  const text = new TextDecoder().decode(gunzipSync(readFileSync(join(folder, name))));
  check(JSON.parse(text) as never);
}
