import type { Bbc } from "../os/machine.ts";
import { vdu } from "../vdu/driver.ts";

const MOVE_CURSOR = 31;
const SIGNIFICANT_FIGURES = 9;

/** A character beyond the machine's 256 would otherwise act as one of its control codes. */
const textOf = (item: string | number): string =>
  typeof item === "number"
    ? `${Number.isInteger(item) ? item : Number(item.toPrecision(SIGNIFICANT_FIGURES))}`
    : `${item}`.replace(/[\u0100-\u{10ffff}]/gu, "?").replaceAll("\n", "\n\r");

/** PRINT ;A;B; which leaves the cursor after them. */
export const write = (bbc: Bbc, ...items: (string | number)[]): void => vdu(bbc, ...items.map(textOf));

/** PRINT ;A;B which then starts a new line. */
export const print = (bbc: Bbc, ...items: (string | number)[]): void => write(bbc, ...items, "\n");

/** PRINT TAB(X,Y);A;B; */
export function printTab(bbc: Bbc, x: number, y: number, ...items: (string | number)[]): void {
  vdu(bbc, MOVE_CURSOR, x, y);
  write(bbc, ...items);
}
