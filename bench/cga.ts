import { readFileSync } from "node:fs";
import { parseRun } from "../src/core/input-script.ts";
import { BUTTONS } from "../src/games/chopper/buttons.ts";
import { createChopper } from "../src/games/chopper/game.ts";
import { type Cga, coloursOf, createDisplay } from "../src/machines/pc/index.ts";
import { atLeast, cpuSeconds, median, type Result } from "./result.ts";

const chopper = createChopper();

const ROUNDS = 7;

/** The baseline: one palette look-up for each pixel. */
function convertPlainly(cga: Cga, pixels: Uint32Array): void {
  const { memory } = cga;
  const colours = Uint32Array.from(coloursOf(cga));
  for (let y = 0; y < 200; y++) {
    const row = (y & 1) * 8192 + (y >> 1) * 80;
    for (let x = 0; x < 320; x++) pixels[y * 320 + x] = colours[(memory[row + (x >> 2)] >> (6 - 2 * (x & 3))) & 3];
  }
}

/** The screen after each tick of the total war, which has the most explosions. */
function recordMission(): Cga[] {
  const state = chopper.start(chopper.save.fresh(), 1);
  return parseRun(readFileSync("test/chopper/runs/mission-11.txt", "utf8"), BUTTONS).flatMap((input) => {
    chopper.tick(state, input);
    if (state.scene !== "flight" || !state.flight) return [];
    const [interlude] = state.flight.interludes;
    return structuredClone(interlude?.kind === "explosion" ? interlude.cga : state.flight.pc.cga);
  });
}

/** How many times faster the display converts these frames, in order, than the baseline does. */
function speedUp(frames: readonly Cga[]): number {
  const display = createDisplay();
  const pixels = new Uint32Array(320 * 200);
  const seconds = (convert: (cga: Cga) => void): number => cpuSeconds(() => frames.forEach(convert));
  const ratio = median(
    Array.from({ length: ROUNDS }, () => seconds((cga) => convertPlainly(cga, pixels)) / seconds(display)),
  );
  const last = frames[frames.length - 1];
  if (!display(last).pixels.every((pixel, at) => pixel === pixels[at]))
    throw new Error("The display differs from the baseline.");
  return ratio;
}

export function benchCga(): Result[] {
  const mission = recordMission();
  // A change of background makes every pixel be converted again.
  const whole = mission.map((cga, at) => ({ ...cga, colourRegister: at % 16 }));
  return [
    atLeast("chopper: a whole frame converted, times a plain loop", speedUp(whole), 3),
    atLeast("chopper: a recorded mission converted, times a plain loop", speedUp(mission), 15),
  ];
}
