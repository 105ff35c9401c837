import type { PascalProgram } from "../compiled.ts";
import { assemblePascalGame, type Parts, type PascalGame, type PascalOptions } from "./game.ts";
import { createGraph } from "./graph.ts";
import { createGraph3 } from "./graph3.ts";
import { createHardware } from "./hardware.ts";

export const ALL_PARTS: Parts = { graph: createGraph, graph3: createGraph3, hardware: createHardware };

/** Makes a `Game` of any compiled program. */
export const createPascalGame = (program: PascalProgram, options: PascalOptions = {}): PascalGame =>
  assemblePascalGame(program, ALL_PARTS, options);
