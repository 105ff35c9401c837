// From the names of the parts that a program needs to the parts themselves.
import { RAM_END } from "../../machine.ts";
import { OSASCI, OSWRCH } from "../../os/addresses.ts";
import type { LightMachine, LightParts } from "./machine.ts";
import type { Span } from "./stand-ins.ts";
import * as stock from "./stock.ts";

/** A feature such as "teletext", or a call such as "OSBYTE 19" or "VDU 24". */
export type Part = string;

const PLOT = 25;
const ROM_END = 0x10000;
const KEY_TABLE_CALL = "OSBYTE 172";
const KEY_TABLE: Span = [0xf03b, 0xf0a5];

/** What only the whole operating system keeps up to date or acts on. */
export const WORKSPACE: readonly Span[] = [
  [0xd0, 0xfd],
  [0x200, 0x380],
  [0x804, 0x840],
];

/** Where the light machine holds nothing that a program could use. */
const missingMemory = (parts: readonly Part[]): Span[] =>
  parts.includes(KEY_TABLE_CALL)
    ? [...WORKSPACE, [RAM_END, KEY_TABLE[0]], [KEY_TABLE[1], ROM_END]]
    : [...WORKSPACE, [RAM_END, ROM_END]];

/** The variables and buffer pointers that the library itself keeps in the workspace. */
const LIBRARY_VARIABLES: Span = [0x236, 0x2ea];

/** A copy without the memory that the program is kept out of. */
export function lighten({ bbc, cpu }: LightMachine, parts: readonly Part[]): LightMachine {
  const light = structuredClone({ bbc, cpu });
  const { memory, screen } = light.bbc;
  for (const span of missingMemory(parts)) memory.fill(0, ...span);
  for (const span of [LIBRARY_VARIABLES, [OSASCI, OSWRCH]]) memory.set(bbc.memory.subarray(...span), span[0]);
  delete screen.inMemory;
  return light;
}

const numbersOf = (parts: readonly Part[], table: string): number[] =>
  parts.filter((part) => part.startsWith(`${table} `)).map((part) => Number.parseInt(part.slice(table.length), 10));

type Stock = typeof stock;

const { OSBYTES, OSWORDS, ACTIONS, TEXT_ACTIONS, GRAPHICS_ACTIONS } = stock;
const TABLES = { OSBYTES, OSWORDS, ACTIONS, TEXT_ACTIONS, GRAPHICS_ACTIONS };

const item = (name: keyof Stock): string => `stock.${name}`;

/** An expression for a `LightParts`, in which `stock` is stock.ts. */
export function partsExpression(parts: readonly Part[]): string {
  const either = (part: Part, whole: keyof Stock, standIn: keyof Stock): string =>
    item(parts.includes(part) ? whole : standIn);
  // Terser drops the rest of a table only if its rows are called, not as methods, and never handed on.
  const row = (table: keyof typeof TABLES, number: number): string | undefined =>
    number in TABLES[table] ? `(a, b, c) => (0, ${item(table)}[${number}])(a, b, c)` : undefined;
  const rows = (table: string, find: (number: number) => string | undefined): string =>
    `{ ${numbersOf(parts, table).map((number) => `${number}: ${find(number)}`)} }`;
  const action = (atCursor: keyof typeof TABLES, code: number): string | undefined =>
    code === PLOT && !parts.includes("shapes") ? item("moveOnly") : (row("ACTIONS", code) ?? row(atCursor, code));
  const codes = (cursor: Part, atCursor: keyof typeof TABLES): string =>
    parts.includes(cursor) ? rows("VDU", (code) => action(atCursor, code)) : "{}";

  const instructions = `${either("decimal", "withDecimal", "withoutDecimal")}()`;
  return `{
    instructions: ${item("keepingOut")}(${JSON.stringify(missingMemory(parts))}, ${instructions}),
    osbytes: ${rows("OSBYTE", (call) => row("OSBYTES", call))},
    oswords: ${rows("OSWORD", (call) => (call ? row("OSWORDS", call) : undefined))},
    textCodes: ${codes("text cursor", "TEXT_ACTIONS")},
    graphicsCodes: ${codes("graphics cursor", "GRAPHICS_ACTIONS")},
    charge: ${either("timing", "chargeFor", "chargeAlike")},
    paint: ${parts.includes("teletext") ? `${item("createDisplay")}()` : item("plainPicture")},
  }`;
}

/** The very parts that a page will have, to be tried at port time. */
export const composeParts = (parts: readonly Part[]): LightParts =>
  Function("stock", `return ${partsExpression(parts)}`)(stock);
