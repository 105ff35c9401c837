// What makes a sheet impossible to clear, in words for its maker.
import type { Square } from "../kit/solver.ts";
import type { Sheet } from "./content/sheets/sheet.ts";
import { MOST_BOXES } from "./level-file.ts";
import { COLUMNS, cellAt, EXIT, GATE, type Place, WALL } from "./rules/grid.ts";
import { APPLES } from "./rules/world.ts";
import { BARS_APPLES, kindsOn, regionOf, spotOf, spotsWhere, squareOf } from "./solver/spots.ts";

export interface Fault {
  /** A sentence, which names the cell if there is one. */
  readonly text: string;
  readonly square?: Square;
}

function faultAt(spot: number, text: string): Fault {
  const square = squareOf(spot);
  return { square, text: `Row ${square.row + 1}, column ${square.column + 1}: ${text}.` };
}

function countFaults({ apples, boxes }: Sheet): Fault[] {
  const needs = `has ${apples.length} ${apples.length === 1 ? "apple" : "apples"}, and needs ${APPLES}`;
  const faults: Fault[] = [];
  if (apples.length < APPLES) faults.push({ text: `The sheet ${needs}.` });
  if (apples.length > APPLES) faults.push(faultAt(spotOf(apples[APPLES]), `one apple too many: the sheet ${needs}`));
  if (boxes.length > MOST_BOXES) {
    faults.push(faultAt(spotOf(boxes[MOST_BOXES]), `one box too many: a sheet can have ${MOST_BOXES}`));
  }
  return faults;
}

/** Even with no gravity, it could neither enter a gate nor be landed on by an apple from elsewhere. */
function isShutIn(cells: Uint8Array, apple: Place): boolean {
  const isInReach = regionOf(cells, [apple], BARS_APPLES);
  const isOpenFromOutside = (spot: number): boolean => !isInReach(spot) && !(kindsOn(cells, spot) & BARS_APPLES);
  return !spotsWhere(isInReach).some(
    (spot) => kindsOn(cells, spot) & GATE || [-1, 1].some((aside) => isOpenFromOutside(spot - 2 * COLUMNS + aside)),
  );
}

function gateFaults({ cells, apples }: Sheet): Fault[] {
  if (!cells.includes(GATE)) return [{ text: "The sheet has no gate for the apples to leave by." }];
  const isInReach = regionOf(cells, apples, BARS_APPLES);
  if (apples.length && !spotsWhere(isInReach).some((spot) => kindsOn(cells, spot) & GATE)) {
    return [
      faultAt(cells.indexOf(GATE), "no apple can get into a gate. It, and the way to it, must be two cells wide"),
    ];
  }
  return apples
    .filter((apple) => isShutIn(cells, apple))
    .map((apple) => faultAt(spotOf(apple), "walls or ladders shut this apple off from every gate"));
}

function exitFaults({ cells, entrance }: Sheet): Fault[] {
  if (!cells.includes(EXIT)) return [{ text: "The sheet has no exit for Harry to leave by." }];
  const isInReach = regionOf(cells, [entrance], WALL | GATE);
  if (spotsWhere(isInReach).some((spot) => kindsOn(cells, spot) & EXIT)) return [];
  return [faultAt(cells.indexOf(EXIT), "Harry cannot get to an exit. It, and the way to it, must be two cells wide")];
}

/** All that can be told without playing. */
export const faultsOf = (sheet: Sheet): Fault[] => [...countFaults(sheet), ...gateFaults(sheet), ...exitFaults(sheet)];

/** What the rules allow, but a maker seldom means. */
export const warningsOf = ({ cells }: Sheet): Fault[] =>
  spotsWhere((spot) => cells[spot] === EXIT)
    .filter((spot) => {
      const { column, row } = squareOf(spot);
      return ![-1, 1].some(
        (by) => cellAt(cells, column + by, row) === EXIT || cellAt(cells, column, row + by) === EXIT,
      );
    })
    .map((spot) => faultAt(spot, "this exit is one cell wide, and Harry is two"));
