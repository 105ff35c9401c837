import { COLUMNS, type Layout, ROWS } from "../rules/grid.ts";

/**
 * In the symbols of `Layout`, with 1 to 5 where the hens start and ^ under the lifts. Harry always starts between the
 * eighth and ninth columns, on the second row from the bottom.
 */
export type LayoutText = readonly [henCount: number, drawing: string];

export function readLayout(henCount: number, drawing: string): Layout {
  const cells = drawing.replace(/\s/g, "");
  const placeOf = (mark: string): [number, number] => {
    const at = cells.indexOf(mark);
    return [at % COLUMNS, ROWS - 1 - Math.floor(at / COLUMNS)];
  };
  return {
    rows: drawing
      .trim()
      .replace(/[1-5^]/g, ".")
      .split(/\s+/),
    hens: [..."12345"].filter((mark) => cells.includes(mark)).map(placeOf),
    henCount,
    lift: cells.includes("^") ? placeOf("^")[0] : null,
  };
}
