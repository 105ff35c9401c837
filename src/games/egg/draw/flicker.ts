// The original has one screen buffer and does not wait for the display. It erases a thing from the top down and then
// draws it again, so a line is missing from any frame whose beam passes in between.
import type { Pictures } from "../edition.ts";
import { CLOCK_TICK, DUCK_TICK, TICK_MS, type Turn } from "../rules/turn.ts";
import { duckStamp, harryStamp, henStamp, liftStamps } from "./playfield.ts";
import type { Stamp } from "./stamp.ts";

const FRAME_MS = 20;
const SCAN_LINE_MS = 0.064;

/** Chosen so that ticks take the 8 to 30 ms of work measured in the original, and over 30 with the duck. */
const PIXEL_MS = 0.03;

/** The things that the last tick drew again, in order. Harry is one even when he stands still. */
function redrawn(pictures: Pictures, turn: Turn): Stamp[] {
  const stamps = [harryStamp(pictures, turn)];
  if (turn.lifts) stamps.push(liftStamps(pictures, turn)[turn.lifts.due ^ 1]);
  const hen = turn.hens[turn.henSlot];
  if (turn.ticks % 8 === DUCK_TICK) stamps.push(duckStamp(pictures, turn));
  else if (turn.ticks % 8 !== CLOCK_TICK && hen) stamps.push(henStamp(pictures, hen));
  return stamps;
}

/** Stamps that, drawn over the finished picture, take out the lines that the beam missed. */
export function flickerStamps(pictures: Pictures, turn: Turn): Stamp[] {
  // The game counts the 100 Hz clock, which drifts slowly against the display.
  let erasedMs = turn.ticks * (TICK_MS + 0.05);
  return redrawn(pictures, turn).map((thing) => {
    const lineMs = thing.bitmap[0].length * PIXEL_MS;
    const passMs = lineMs * thing.bitmap.length;
    const bitmap = thing.bitmap.map((row, down) => {
      const beamMs = (255 - thing.y + down) * SCAN_LINE_MS;
      const waitMs = (((beamMs - erasedMs - down * lineMs) % FRAME_MS) + FRAME_MS) % FRAME_MS;
      return waitMs < passMs ? row : "";
    });
    erasedMs += 2 * passMs;
    return { ...thing, bitmap };
  });
}
