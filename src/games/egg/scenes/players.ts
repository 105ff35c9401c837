import { MOST_PLAYERS, startMatch } from "../match.ts";
import { type Moment, menuControls, type SceneNamed, show } from "../state.ts";
import { showTitle } from "./title.ts";

const PATIENCE_MS = 13_600;
const ECHO_MS = 900;

/** Steps round the numbers from 1 to `most`. */
const cycle = (value: number, step: number, most: number): number => ((value - 1 + step + most) % most) + 1;

/** Asks how many players. Up and down choose a level to practise. */
export function tickPlayers(moment: Moment, scene: SceneNamed<"players">): void {
  const { state, edition, input } = moment;
  if (scene.answered) {
    if (state.sceneMs < ECHO_MS) return;
    state.match = startMatch(edition.layouts, scene.count, scene.level);
    show(state, { name: "ready" });
    return;
  }

  const digit = input.typed.map(({ code }) => /^(?:Digit|Numpad)([1-4])$/.exec(code)?.[1]).find(Boolean);
  const { across, up, jump } = menuControls(moment);

  if (digit) {
    state.sceneMs = 0;
    scene.count = Number(digit);
    scene.answered = true;
  } else if (across || up) {
    scene.count = cycle(scene.count, across, MOST_PLAYERS);
    scene.level = cycle(scene.level, up, state.records.reached);
  } else if (jump || input.pressed.includes("start")) scene.answered = true;
  else if (state.sceneMs >= PATIENCE_MS) showTitle(state);
}
