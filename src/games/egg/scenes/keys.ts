import { keyName } from "../../../core/input.ts";
import { HOLD_KEY, PLAY_BUTTONS } from "../buttons.ts";
import type { SceneContext, SceneNamed } from "../state.ts";
import { showTitle } from "./title.ts";

/** Asks for the five play keys. The BBC refused sets that its keyboard would misread, W, A, S and D among them. */
export function tickKeys(context: SceneContext, scene: SceneNamed<"keys">): void {
  const { state, input } = context;
  for (const { code, text, repeat } of input.typed) {
    if (code === "Escape") {
      showTitle(state);
      return;
    }
    const taken = [HOLD_KEY, ...scene.chosen.map((key) => key.code)];
    if (repeat || !code || code.startsWith("Meta") || taken.includes(code)) continue;
    scene.chosen.push({ code, legend: /^[!-~]$/.test(text) ? text.toUpperCase() : keyName(code) });
    if (scene.chosen.length === PLAY_BUTTONS.length) {
      context.rebind = Object.fromEntries(PLAY_BUTTONS.map((button, at) => [button, scene.chosen[at].code]));
      showTitle(state);
      return;
    }
  }
}
