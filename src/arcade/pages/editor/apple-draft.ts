import { SHEETS } from "../../../games/apple/content/sheets/all.ts";
import { LOOKS, readSheet, type Sheet } from "../../../games/apple/content/sheets/sheet.ts";
import { drawFigures } from "../../../games/apple/draw/figures.ts";
import { createScenery, TOP_ROWS } from "../../../games/apple/draw/scenery.ts";
import { createApple } from "../../../games/apple/game.ts";
import { faultsOf, warningsOf } from "../../../games/apple/level-faults.ts";
import { formatSheet, LONGEST_NAME, MOST_BOXES, parseSheet } from "../../../games/apple/level-file.ts";
import { CELL, COLUMNS, ROWS } from "../../../games/apple/rules/grid.ts";
import { APPLES } from "../../../games/apple/rules/world.ts";
import { startSheet } from "../../../games/apple/scenes/play.ts";
import { createDisplay, createScreen } from "../../../machines/spectrum/index.ts";
import { GROUND, indexOf, paintSheet, pieceAt } from "./apple-strokes.ts";
import { type Cutting, type Draft, ERASER, type Kind, type Square } from "./draft.ts";

const VERSION_LINE = "version: 1\n";
const LONGEST_HINT = 160;

const walled = (inside = "", end = "#"): string => `#${inside.padEnd(COLUMNS - 2, ".")}${end}`;
const BLANK = [
  "name: \nhint: \nlook: orchard",
  "#".repeat(COLUMNS),
  ...Array(ROWS - 4).fill(walled()),
  ...Array(2).fill(walled("HH", "E")),
  "#".repeat(COLUMNS),
].join("\n");

function createCamera(): (sheet: Sheet, corner: Square, columns: number, rows: number) => Cutting {
  const game = createApple();
  const [state, screen, display] = [game.start(game.save.fresh(), 0), createScreen(), createDisplay()];
  return (sheet, { column, row }, columns, rows) => {
    startSheet(state, 1, "arcade", sheet);
    createScenery(screen)(state);
    drawFigures(screen, state);
    const picture = display(screen, 0);
    const [left, top] = [picture.width - COLUMNS * CELL, picture.height - (TOP_ROWS + ROWS) * CELL].map(
      (border) => border / 2,
    );
    return { picture, box: [left + column * CELL, top + (TOP_ROWS + row) * CELL, columns * CELL, rows * CELL] };
  };
}

export function appleKind(): Kind {
  const photograph = createCamera();

  function drawingOf(sheet: Sheet): Draft {
    const text = `${VERSION_LINE}${formatSheet({ ...sheet, name: sheet.name.trim(), hint: sheet.hint.trim() })}\n`;
    const renamed = (name: string): Draft => drawingOf({ ...sheet, name: name.slice(0, LONGEST_NAME) });
    return {
      kind,
      name: sheet.name,
      text,
      settings: [
        { label: "Name", value: sheet.name, longest: LONGEST_NAME, change: renamed },
        {
          label: "Look",
          value: sheet.look,
          choices: LOOKS,
          change: (look) => drawingOf({ ...sheet, look: look as Sheet["look"] }),
        },
        { label: "Hint", value: sheet.hint, longest: LONGEST_HINT, change: (hint) => drawingOf({ ...sheet, hint }) },
      ],
      faults: () => faultsOf(sheet),
      warnings: () => warningsOf(sheet),
      tallies: () => [
        { name: "Apples", count: sheet.apples.length, least: APPLES, most: APPLES },
        { name: "Boxes", count: sheet.boxes.length, least: 0, most: MOST_BOXES },
        { name: "Nest", count: sheet.nest ? 1 : 0, least: 0, most: 1 },
      ],
      labels: () => [],
      renamed,
      paint: (stroke) => drawingOf(paintSheet(sheet, stroke)),
      describe: (square) =>
        pieceAt(sheet, square)?.name ??
        Object.keys(GROUND).find((name) => GROUND[name] === sheet.cells[indexOf(square)]) ??
        "empty",
      cutting: () => photograph(sheet, { column: 0, row: 0 }, COLUMNS, ROWS),
    };
  }

  const kind: Kind = {
    id: "apple",
    name: "Chuckie Apple sheet",
    machine: "spectrum",
    columns: COLUMNS,
    rows: ROWS,
    headroom: 0,
    tools: [
      { id: "stuff", name: "Stuff", hint: "Drag for a block. Harry digs through it, and apples rest on it." },
      { id: "wall", name: "Wall", hint: "Drag for a block. A passage must be two cells wide." },
      { id: "ladder", name: "Ladder", hint: "Make it two cells wide. Harry can pass it, and apples cannot." },
      { id: "gate", name: "Gate", hint: "Apples leave by a gate. Make it two cells wide. It may be in the edge." },
      { id: "exit", name: "Exit", hint: "Make it two cells wide. It opens when the apples are gone." },
      { id: "apple", name: "Apple", hint: "Tap to add an apple or take it away. Drag one to move it." },
      { id: "box", name: "Box", hint: "Tap to add a box or take it away. Drag one to move it." },
      { id: "Harry", name: "Harry", hint: "Tap where he should start." },
      { id: "nest", name: "Nest", hint: "With a nest there are hens, as in the Arcade game." },
      { id: ERASER, name: "Erase", hint: "Drag over all that should go." },
    ],
    games: [{ id: "apple", label: "Play" }],
    blank: () => drawingOf(readSheet(BLANK)),
    examples: () => SHEETS.map((text) => drawingOf(readSheet(text))),
    read: (text) => drawingOf(parseSheet(text, { mayBeUnfinished: true })),
    icon(tool) {
      const from = { column: 4, row: 4 };
      const to = tool in GROUND ? { column: 5, row: 5 } : from;
      return photograph(paintSheet(readSheet(BLANK), { tool, from, to }), from, 2, 2);
    },
  };
  return kind;
}
