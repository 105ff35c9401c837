// Chooses the track and the effects from what is on the screen. It remembers nothing, so any state may follow any other.
import type { SoundWrite } from "../../../core/index.ts";
import type { Cue, DisplayState } from "../state.ts";
import { type EffectName, playEffect, playTrack, type TrackName } from "./chip.ts";

const FIELD_WIDTH = 160;
/** The time at which the clock starts to be heard, some seven seconds from the end. */
const LOW_TIME = 30;
const LOW_TIME_TICKS = 32;
const SQUAWK_TICKS = 211;
const WINCH_TICKS = 16;
/** The bonus is counted between these ticks of the results. */
const TALLY_FROM = 10;
const TALLY_TO = 40;
/** Each medal rings higher than the last. */
const MEDAL_STEPS = [0, 7, 12];

function trackOf({ scene, attempt }: DisplayState): TrackName {
  if (scene.name === "story") return scene.story === "opening" ? "title" : "ending";
  if (scene.name === "title" || scene.name === "map") return "title";
  const { world } = attempt.level;
  return world === "yard" ? "farmyard" : world;
}

function semitonesOf(cue: Cue, { cues }: DisplayState): number {
  const { kind, x, y } = cue;
  if (kind === "medal") return MEDAL_STEPS[cues.filter((other) => other.kind === kind).indexOf(cue)] ?? 0;
  // One foot sounds higher than the other, and a ladder rises in pitch as he climbs it.
  if (kind === "step") return Math.floor(x / 6) % 2 ? 2 : 0;
  return kind === "rung" ? Math.round(y / 24) : 0;
}

/** The sounds that go on for as long as something lasts. */
function steadySounds({ scene, sceneTicks, attempt: { turn } }: DisplayState): SoundWrite[] {
  const sound: SoundWrite[] = [];
  const every = (ticks: number, name: EffectName, x = FIELD_WIDTH / 2, semitones = 0): void => {
    if (sceneTicks % ticks === ticks - 1) sound.push(...playEffect(name, x / FIELD_WIDTH, semitones));
  };
  if (scene.name === "play") {
    if (turn.time <= LOW_TIME && !turn.freeze) every(LOW_TIME_TICKS, "lowTime");
    if (turn.round.duckIsLoose) every(SQUAWK_TICKS, "squawk", turn.duck.x + 8, (turn.duck.y % 5) - 2);
    if (turn.harry.state === "lift") every(WINCH_TICKS, "lift", turn.harry.x + 4, Math.round(turn.harry.y / 32));
  }
  if (scene.name === "cleared" && scene.bonus > 0 && sceneTicks >= TALLY_FROM && sceneTicks < TALLY_TO) {
    every(2, "tally", undefined, (sceneTicks - TALLY_FROM) >> 1);
  }
  return sound;
}

/** The writes for the tick that has just ended. */
export function soundOf(state: DisplayState): SoundWrite[] {
  const effects = state.cues
    .filter(({ tick }) => tick === state.ticks)
    .flatMap((cue) => {
      const { kind, x, y } = cue;
      return playEffect(kind, x || y ? x / FIELD_WIDTH : 0.5, semitonesOf(cue, state));
    });
  return [...playTrack(trackOf(state)), ...effects, ...steadySounds(state)];
}
