import { chuckieApple } from "../../games/apple/index.ts";
import { CELL, COLUMNS, cellAt, EXIT, ROWS } from "../../games/apple/rules/grid.ts";
import { APPLES } from "../../games/apple/rules/world.ts";
import { startSheet } from "../../games/apple/scenes/play.ts";
import { drawFigures } from "../../games/apple/screen/figures.ts";
import { createScenery, TOP_ROWS } from "../../games/apple/screen/scenery.ts";
import { SHEETS } from "../../games/apple/sheets/all.ts";
import { formatSheet } from "../../games/apple/sheets/format.ts";
import { LONGEST_NAME, parseSheet } from "../../games/apple/sheets/parse.ts";
import { LOOKS, readSheet, type Sheet } from "../../games/apple/sheets/sheet.ts";
import { createDisplay, createScreen } from "../../machines/spectrum/index.ts";
import { GROUND, indexOf, paintSheet, pieceAt } from "./apple-strokes.ts";
import { type Cutting, type Drawing, ERASER, type Kind, type Remark, type Square, squaresBetween } from "./drawing.ts";

const VERSION_LINE = "version: 1\n";
const LONGEST_HINT = 160;
const MOST_BOXES = 24;

const walled = (inside = "", end = "#"): string => `#${inside.padEnd(COLUMNS - 2, ".")}${end}`;
const BLANK = [
  "name: \nhint: \nlook: orchard",
  "#".repeat(COLUMNS),
  ...Array(ROWS - 4).fill(walled()),
  ...Array(2).fill(walled("HH", "E")),
  "#".repeat(COLUMNS),
].join("\n");

function createCamera(): (sheet: Sheet, corner: Square, columns: number, rows: number) => Cutting {
  const game = chuckieApple();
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

/** The game's own reader decides what is a fault. */
function faultsIn(text: string): Remark[] {
  try {
    parseSheet(text);
    return [];
  } catch (error) {
    const { message } = error as Error;
    const [, row, column] = (/^Row (\d+), column (\d+)/.exec(message) ?? []).map(Number);
    return [{ text: message, square: row ? { column: column - 1, row: row - 1 } : undefined }];
  }
}

function narrowExits({ cells }: Sheet): Remark[] {
  const isExit = (column: number, row: number): boolean => cellAt(cells, column, row) === EXIT;
  return squaresBetween({ column: 0, row: 0 }, { column: COLUMNS - 1, row: ROWS - 1 })
    .filter(({ column, row }) => isExit(column, row))
    .filter(({ column, row }) => ![-1, 1].some((by) => isExit(column + by, row) || isExit(column, row + by)))
    .map((square) => ({
      square,
      text: `Row ${square.row + 1}, column ${square.column + 1}: this exit is one cell wide, and Harry is two.`,
    }));
}

/** The game refuses a sheet with too few apples or no exit, but one that the editor wrote so must open again. */
function readUnfinished(text: string): Sheet {
  const lines = text
    .trim()
    .split(/\s*[\r\n]\s*/)
    .filter((line) => `${line}\n` !== VERSION_LINE);
  const isRow = (line: string): boolean => /^[#GE][.:#=GEHN()[\]]{30}[#GE]$/.test(line);
  const header = ["name", "hint", "look"].map((key, at) => lines[at]?.replace(new RegExp(`^${key}:\\s*`), `${key}: `));
  const tidy = [...header, ...lines.slice(3)].join("\n");
  if (lines.length === 3 + ROWS && lines.slice(3).every(isRow) && tidy.includes("HH")) {
    const sheet = readSheet(tidy);
    if (sheet.entrance && LOOKS.includes(sheet.look) && formatSheet(sheet) === tidy) return sheet;
  }
  return parseSheet(text);
}

export function appleKind(): Kind {
  const photograph = createCamera();

  function drawingOf(sheet: Sheet): Drawing {
    const text = `${VERSION_LINE}${formatSheet({ ...sheet, name: sheet.name.trim(), hint: sheet.hint.trim() })}\n`;
    const renamed = (name: string): Drawing => drawingOf({ ...sheet, name: name.slice(0, LONGEST_NAME) });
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
      faults: () => faultsIn(text),
      warnings: () => narrowExits(sheet),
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
      { id: "gate", name: "Gate", hint: "Apples leave the sheet by a gate, which may be in the edge." },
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
    read: (text) => drawingOf(readUnfinished(text)),
    icon(tool) {
      const from = { column: 4, row: 4 };
      const to = tool in GROUND ? { column: 5, row: 5 } : from;
      return photograph(paintSheet(readSheet(BLANK), { tool, from, to }), from, 2, 2);
    },
  };
  return kind;
}
