import { CELL, COLUMNS, EXIT, GATE, LADDER, type Place, STUFF, WALL } from "../../rules/grid.ts";

export const LOOKS = ["orchard", "barn", "quarry", "cellar", "frost", "works"] as const;

export interface Sheet {
  readonly name: string;
  /** `{kick}` and the like stand for the player's keys. */
  readonly hint: string;
  readonly look: (typeof LOOKS)[number];
  /** Row by row from the top. */
  readonly cells: Uint8Array;
  readonly entrance: Place;
  /** Where hens come from in the Arcade game. */
  readonly nest: Place | undefined;
  readonly apples: readonly Place[];
  readonly boxes: readonly Place[];
}

export const KINDS: Readonly<Record<string, number>> = { ":": STUFF, "#": WALL, "=": LADDER, G: GATE, E: EXIT };

/**
 * Reads a sheet that is known to be right: a line each for its name, hint and look, and then the grid.
 * Text from anywhere else goes through `parseSheet`, whose checks a packed game then need not carry.
 */
export function readSheet(text: string): Sheet {
  const lines = text.trim().split("\n");
  const [name, hint, look] = lines.splice(0, 3).map((line) => line.replace(/\w+: /, ""));
  const grid = [...lines.join("")];
  const cells = Uint8Array.from(grid, (character) => KINDS[character] ?? 0);

  /** Finds the pieces whose top left corner is this character, and rubs out the rest of each. */
  const pieces = (corner: string): Place[] =>
    grid.flatMap((character, at) => {
      if (character !== corner) return [];
      grid[at + 1] = grid[at + COLUMNS] = grid[at + COLUMNS + 1] = ".";
      return { x: (at % COLUMNS) * CELL, y: Math.floor(at / COLUMNS) * CELL };
    });

  const [[entrance], [nest], apples, boxes] = [..."HN(["].map(pieces);
  return { name, hint, look: look as Sheet["look"], cells, entrance, nest, apples, boxes };
}
