import type { View } from "../../core/index.ts";
import type { GhostStep, Racing } from "../../core/replay/race.ts";
import type { VectorFrame } from "../../core/vector-frame.ts";
import type { Harry } from "../egg/rules/harry.ts";
import { TICK_MS } from "../egg/rules/turn.ts";
import { glidePoint, harryInPlay } from "./draw/characters.ts";
import { instantOf } from "./draw/instant.ts";
import { solid, sprite } from "./draw/shapes.ts";
import type { DeluxeState, Setup } from "./scenes/context.ts";
import type { Scene } from "./state.ts";

const SHOWN_IN: readonly Scene["name"][] = ["ready", "play", "dying"];
const OPACITY = 0.6;

/** A faint Harry alone is lost against a busy backdrop. */
const marker = sprite("ghost-marker", [-5, -32, 10, 8], (pen) => solid(pen, "M0-25.5l-3.4-4.6h6.8z", "#9ae8ff"));

/** The ghost goes just behind the player's Harry. */
function paint(frame: VectorFrame, state: DeluxeState, view: View, ghost?: GhostStep<Harry>): VectorFrame {
  if (!ghost || !SHOWN_IN.includes(state.scene.name)) return frame;
  const { from, to, progress } = ghost;
  const feet = glidePoint({ fromX: from.x, fromY: from.y, x: to.x, y: to.y }, progress, 4, 16);
  const faint = { ...harryInPlay(to, feet, instantOf(state, view, progress)), opacity: OPACITY };
  const harry = frame.sprites.findIndex(({ drawing }) => drawing.key.startsWith("harry "));
  return { ...frame, sprites: frame.sprites.toSpliced(harry, 0, faint, { drawing: marker(), ...feet }) };
}

export const RACING: Racing<DeluxeState, Harry, VectorFrame, Setup> = {
  tickMs: TICK_MS,
  sight: ({ attempt: { level, turn, scorecard } }) => ({
    level: level.id,
    score: scorecard.score,
    eggsLeft: turn.eggsLeft,
    lifeTicks: turn.ticks,
    pose: { ...turn.harry },
  }),
  soloSetup: (setup) => setup,
  createPainter: () => ({ paint }),
};
