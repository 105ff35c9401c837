import type { Keystroke } from "../../../core/index.ts";
import { ringBell } from "../../../machines/bbc/index.ts";
import { playerOf } from "../match.ts";
import { NAME_LENGTH } from "../records.ts";
import { type Moment, menuControls, record, type SceneNamed, show } from "../state.ts";

/** What up and down step through, for a player with no letters to type on. */
const WHEEL = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-! ";

function add({ state }: Moment, scene: SceneNamed<"name">, character: string): void {
  if (scene.typed.length < NAME_LENGTH) scene.typed += character;
  else ringBell(state.sound);
}

/** Returns true when the name is finished. */
function type(moment: Moment, scene: SceneNamed<"name">, { code, text, repeat }: Keystroke): boolean {
  // The font has no accents, so "é" gives "e". A key still held from play must not fill the name.
  const character = text.normalize("NFD").charAt(0);
  if (code === "Backspace" || code === "Delete") scene.typed = scene.typed.slice(0, -1);
  else if (/[ -~£]/.test(character) && !repeat) add(moment, scene, character);
  return code.endsWith("Enter") && !repeat;
}

/** Returns true when the name is finished. */
function spell(moment: Moment, scene: SceneNamed<"name">): boolean {
  const { across, up, jump } = menuControls(moment);
  if (across < 0) scene.typed = scene.typed.slice(0, -1);
  else if (across > 0 || (up && !scene.typed)) add(moment, scene, WHEEL[0]);
  else if (up) {
    const next = WHEEL.at((WHEEL.indexOf(scene.typed.slice(-1).toUpperCase()) + up) % WHEEL.length);
    scene.typed = scene.typed.slice(0, -1) + next;
  }
  // A thumb that is still jumping must not enter an empty name.
  return jump && scene.typed !== "";
}

export function tickName(moment: Moment, scene: SceneNamed<"name">): void {
  const { state, input } = moment;
  // Most buttons are also letters, so they count only when nothing but an arrow was typed.
  const strokes = input.typed.filter(({ code }) => !code.startsWith("Arrow"));
  // Nor does a letter that is held down run on as one.
  if (strokes.length) state.sceneMs = -Infinity;
  const finished = strokes.length ? strokes.some((stroke) => type(moment, scene, stroke)) : spell(moment, scene);
  if (!finished) return;
  record(moment, { type: "name", score: playerOf(state.match).score, name: scene.typed });
  show(state, { name: "named" });
}
