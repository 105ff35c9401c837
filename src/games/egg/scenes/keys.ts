import { keyName } from "../../../core/index.ts";
import { causesPhantom, keyAt, ringBell } from "../../../machines/bbc/index.ts";
import { HOLD_KEY, PLAY_BUTTONS } from "../buttons.ts";
import type { Moment, SceneNamed } from "../state.ts";
import { showTitle } from "./title.ts";

function wouldGhost(code: string, taken: readonly string[]): boolean {
  const key = keyAt(code);
  const others = taken.flatMap((other) => keyAt(other) ?? []);
  return key !== undefined && causesPhantom(key, others);
}

/** Asks for the five play keys. */
export function tickKeys(moment: Moment, scene: SceneNamed<"keys">): void {
  const { state, input } = moment;
  if (input.pressed.includes("abort")) {
    showTitle(state);
    return;
  }
  for (const { code, text, repeat } of input.typed) {
    const taken = [HOLD_KEY, ...scene.chosen.map((key) => key.code)];
    if (repeat || !code || taken.includes(code)) continue;
    // The BBC refuses such a key, and with it W, A, S, D. A modern keyboard can cope, so a second press insists.
    if (code !== scene.refused && wouldGhost(code, taken)) {
      scene.refused = code;
      ringBell(state.sound);
      continue;
    }
    scene.refused = null;
    scene.chosen.push({ code, legend: /^[!-~]$/.test(text) ? text.toUpperCase() : keyName(code) });
    if (scene.chosen.length === PLAY_BUTTONS.length) {
      moment.rebind = Object.fromEntries(PLAY_BUTTONS.map((button, at) => [button, scene.chosen[at].code]));
      showTitle(state);
      return;
    }
  }
}
