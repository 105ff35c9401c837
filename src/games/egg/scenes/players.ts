import { cycle, tickMenu } from "../../kit/menu.ts";
import { readStep } from "../../kit/repeat.ts";
import { MOST_PLAYERS, startMatch } from "../match.ts";
import { TICK_MS } from "../rules/turn.ts";
import { type SceneContext, type SceneNamed, show } from "../state.ts";
import { showTitle } from "./title.ts";

const PATIENCE_MS = 13_600;
const ECHO_MS = 900;

/** Asks how many players. Up and down choose a level to practise. */
export function tickPlayers(context: SceneContext, scene: SceneNamed<"players">): void {
  const { state, edition, input } = context;
  if (scene.answered) {
    if (state.sceneMs < ECHO_MS) return;
    state.match = startMatch(edition.layouts, scene.choice + 1, scene.level);
    show(state, { name: "ready" });
    return;
  }

  const { across, up } = readStep(scene, input, TICK_MS);
  scene.level = cycle(scene.level - 1, up, state.records.reached) + 1;
  scene.answered = tickMenu(scene, MOST_PLAYERS, input, { by: across, confirm: ["jump", "start"], shortcuts: "1234" });
  if (across || up || scene.answered) state.sceneMs = 0;
  else if (state.sceneMs >= PATIENCE_MS) showTitle(state);
}
