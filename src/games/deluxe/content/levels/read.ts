// Deluxe's levels are Chuckie Egg level files with a few more fields and marks. docs/maintainers/games.md lists them.
import { readLevel } from "../../../egg/level-file.ts";
import type { Level } from "../../state.ts";
import type { WorldId } from "../worlds.ts";

export function readDeluxeLevel(text: string, world: WorldId): Level {
  const { name, layout, fields, marks } = readLevel(text, { marks: "@*?<>" });
  return {
    id: fields.id,
    name,
    idea: fields.idea,
    world,
    layout,
    start: marks["@"][0],
    goldenEgg: marks["*"][0],
    key: marks["?"][0],
    chutes: [
      ...marks["<"].map((cell) => ({ cell, direction: -1 })),
      ...marks[">"].map((cell) => ({ cell, direction: 1 })),
    ],
    wakesAt: Number(fields.wakes ?? 0),
    par: Number(fields.par),
  };
}

/** Throws an error that says what is wrong with it. */
export function readOwnLevel(text: string): Level {
  const { name, layout } = readLevel(text);
  const idea = "A home-made level. Collect all twelve eggs.";
  return { id: "", name: name || "Your level", idea, world: "farmyard", layout, chutes: [], wakesAt: 0, par: 90 };
}
