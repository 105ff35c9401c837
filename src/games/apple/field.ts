// A sheet in play, and all that its picture shows.
import type { Keys } from "./rules/steer.ts";
import { tickWorld } from "./rules/tick.ts";
import type { Cue, World } from "./rules/world.ts";

export type Scene =
  | "loading"
  | "title"
  | "instructions"
  | "scores"
  | "select"
  | "play"
  | "caught"
  | "cleared"
  | "gameOver"
  | "name"
  /** For a score that an earlier visit left without a name. */
  | "lateName";

/** A cue that is still to be seen: flying pieces, or points. */
export interface Spark extends Cue {
  ticks: number;
}

export interface Field {
  scene: Scene;
  /** Since the scene began. */
  ticks: number;
  /** It also knows the mode and the level. */
  world: World;
  /** Points from earlier sheets. */
  banked: number;
  lives: number;
  /** Since an apple was last removed. */
  tallyTicks: number;
  sparks: Spark[];
}

const SPARK_TICKS = 36;

export const scoreOf = ({ banked, world }: Field): number => banked + world.points;

export function passTime(field: Field): void {
  field.ticks++;
  field.sparks = field.sparks.filter((spark) => ++spark.ticks < SPARK_TICKS);
}

export function tickField(field: Field, keys: Keys): void {
  const { world } = field;
  const { tally } = world;
  tickWorld(world, keys);
  field.tallyTicks = world.tally === tally ? field.tallyTicks + 1 : 0;
  for (const cue of world.cues) if (cue.kind !== "step") field.sparks.push({ ...cue, ticks: 0 });
}
