import { readLayouts } from "../../../games/egg/content/layouts.ts";
import { CLASSIC_LIMITS, cellsWith, type Fault, faultsOf, warningsOf } from "../../../games/egg/level-faults.ts";
import { type Level, LONGEST_NAME, MOST_HENS, parseLevel, writeLevel } from "../../../games/egg/level-file.ts";
import { createOurEgg } from "../../../games/egg/our-edition.ts";
import { COLUMNS, type Layout, ROWS } from "../../../games/egg/rules/grid.ts";
import { classicRound } from "../../../games/egg/rules/round.ts";
import { startTurn } from "../../../games/egg/rules/turn.ts";
import { type Cutting, type Draft, ERASER, type Kind, type Remark, type Square } from "./draft.ts";
import { henAt, paintLayout, squareOf, symbolAt } from "./egg-strokes.ts";

/** The cage, and a hen in the top row, stand above the grid. */
const HEADROOM = 3;
/** In pixels from the top of the screen. */
const GRID_TOP = 256 - ROWS * 8;

const EMPTY_LAYOUT: Layout = { rows: Array(ROWS).fill(".".repeat(COLUMNS)), hens: [], henCount: 0, lift: null };

const CONTENTS: Readonly<Record<string, string>> = {
  ".": "empty",
  "=": "platform",
  H: "ladder",
  "#": "ladder through a platform",
  o: "egg",
  g: "grain",
};

function createCamera(): (layout: Layout, corner: Square, columns: number, rows: number) => Cutting {
  const game = createOurEgg();
  const [start, paint] = [game.start(game.save.fresh(), 0), game.createPainter()];
  return (layout, { column, row }, columns, rows) => {
    const match = { ...start.match, turn: startTurn(layout, { ...classicRound(1), hens: "all" }) };
    const picture = paint(
      { ...start, scene: { name: "play", onHold: false }, match },
      { switches: {}, keyNames: game.keys },
    );
    return { picture, box: [column * 8, GRID_TOP + row * 8, columns * 8, rows * 8] };
  };
}

const remarkOf = ({ text, cell }: Fault): Remark => ({ text, square: cell && squareOf(cell) });

export function eggKind(): Kind {
  const photograph = createCamera();

  function drawingOf(level: Pick<Level, "name" | "layout"> & Partial<Level>): Draft {
    const { name, layout } = level;
    const renamed = (newName: string): Draft => drawingOf({ ...level, name: newName });
    const tally = (label: string, symbol: string, [least, most]: readonly [number, number]) => ({
      name: label,
      count: cellsWith(layout.rows, symbol).length,
      least,
      most,
    });
    return {
      kind,
      name,
      text: writeLevel(level),
      settings: [
        { label: "Name", value: name, longest: LONGEST_NAME, change: renamed },
        {
          label: "Hens in play",
          value: `${layout.henCount}`,
          choices: Array.from({ length: Math.max(layout.hens.length, layout.henCount) + 1 }, (_, count) => `${count}`),
          change: (count) => drawingOf({ ...level, layout: { ...layout, henCount: Number(count) } }),
        },
      ],
      faults: () => faultsOf(layout).map(remarkOf),
      warnings: () => warningsOf(layout).map(remarkOf),
      tallies: () => [
        tally("Eggs", "o", CLASSIC_LIMITS.eggs),
        tally("Grain", "g", CLASSIC_LIMITS.grain),
        { name: "Hens", count: layout.hens.length, least: 0, most: MOST_HENS },
      ],
      labels: () =>
        layout.hens.map((hen, at) => ({ text: `${at + 1}`, square: squareOf(hen), isIdle: at >= layout.henCount })),
      renamed,
      paint: (stroke) => drawingOf({ ...level, layout: paintLayout(layout, stroke) }),
      describe(square) {
        const hen = henAt(layout, square);
        const others = [hen >= 0 && `hen ${hen + 1}`, layout.lift === square.column && "lift"];
        return [CONTENTS[symbolAt(layout, square)], ...others].filter(Boolean).join(", ");
      },
      cutting(isAsPlayed) {
        const hens = isAsPlayed ? layout.hens.slice(0, layout.henCount) : layout.hens;
        return photograph({ ...layout, hens }, { column: 0, row: -HEADROOM }, COLUMNS, ROWS + HEADROOM);
      },
    };
  }

  const kind: Kind = {
    id: "egg",
    name: "Chuckie Egg level",
    machine: "bbc",
    columns: COLUMNS,
    rows: ROWS,
    headroom: HEADROOM,
    tools: [
      { id: "platform", name: "Platform", hint: "Drag for a line. Harry can jump up one cell, or across two." },
      {
        id: "ladder",
        name: "Ladder",
        hint: "Drag for a line, and carry it two cells above the floor that it leads to.",
      },
      { id: "egg", name: "Egg", hint: "Tap to lay an egg or take it away. Drag one to move it." },
      { id: "grain", name: "Grain", hint: "Grain stops the clock, unless a hen gets there first." },
      { id: "hen", name: "Hen", hint: "Tap just above a floor to add a hen. Tap her to remove her, or drag her." },
      { id: "lift", name: "Lift", hint: "Tap a column to move the lifts there, and again to remove them." },
      { id: ERASER, name: "Erase", hint: "Drag over all that should go." },
    ],
    games: [
      { id: "egg", label: "Play" },
      { id: "deluxe", label: "Play in HD" },
    ],
    blank: () =>
      drawingOf({ name: "", layout: { ...EMPTY_LAYOUT, rows: EMPTY_LAYOUT.rows.with(-2, "=".repeat(COLUMNS)) } }),
    examples: () => readLayouts().map((layout, at) => drawingOf({ name: `Level ${at + 1}`, layout })),
    read: (text) => drawingOf(parseLevel(text)),
    icon(tool) {
      const [column, row] = [10, 13];
      const from = {
        column: column + +(tool === "platform"),
        row: row + (tool === "hen" ? 1 : tool === "ladder" ? -1 : 0),
      };
      const to = tool === "ladder" ? { column, row: row + 1 } : { ...from, column };
      const columns = ["platform", "lift"].includes(tool) ? 2 : 1;
      return photograph(paintLayout(EMPTY_LAYOUT, { tool, from, to }), { column, row: row - 1 }, columns, 3);
    },
  };
  return kind;
}
