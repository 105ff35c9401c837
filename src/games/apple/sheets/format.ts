import { CELL, COLUMNS, type Place, ROWS } from "../rules/grid.ts";
import { KINDS, type Sheet } from "./sheet.ts";

/** Writes a sheet as `parseSheet` reads it. */
export function formatSheet({ name, hint, look, cells, entrance, nest, apples, boxes }: Sheet): string {
  const grid = Array.from(cells, (cell) => Object.keys(KINDS).find((symbol) => KINDS[symbol] === cell) ?? ".");
  const draw = (pair: string, places: readonly Place[]): void => {
    for (const { x, y } of places) {
      for (const down of [0, 1]) grid.splice((y / CELL + down) * COLUMNS + x / CELL, 2, ...pair);
    }
  };
  draw("HH", [entrance]);
  draw("NN", nest ? [nest] : []);
  draw("()", apples);
  draw("[]", boxes);
  const rows = Array.from({ length: ROWS }, (_, row) => grid.slice(row * COLUMNS, (row + 1) * COLUMNS).join(""));
  return [`name: ${name}`, `hint: ${hint}`, `look: ${look}`, ...rows].join("\n");
}
