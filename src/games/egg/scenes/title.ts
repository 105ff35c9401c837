import { MOST_PLAYERS, playerOf, startMatch } from "../match.ts";
import { nextRandom, SEED } from "../rules/random.ts";
import { type EggState, type SceneContext, type SceneNamed, show } from "../state.ts";

/** The high scores, a level, the keys, and another level. */
const PAGE_MS = [6800, 5400, 5700, 5400];

export const KEYS_PAGE = 2;
export const showsLevel = (page: number): boolean => page % 2 === 1;

export const FIRST_TITLE: SceneNamed<"title"> = { name: "title", page: 0, random: SEED };

export const showTitle = (state: EggState): void => show(state, FIRST_TITLE);

function turnPage({ state, edition }: SceneContext, scene: SceneNamed<"title">): void {
  const page = (scene.page + 1) % PAGE_MS.length;
  const random = showsLevel(page) ? nextRandom(scene.random) : scene.random;
  state.match = startMatch(edition.layouts, MOST_PLAYERS, ((random >> 24) & 7) + 1);
  playerOf(state.match).bonus = 1000;
  show(state, { name: "title", page, random });
}

export function tickTitle(context: SceneContext, scene: SceneNamed<"title">): void {
  const { state, input } = context;
  // The screen names letters, so they work wherever the player's keyboard has them.
  const typed = (letter: string): boolean =>
    input.typed.some(({ text, repeat }) => !repeat && text.toUpperCase() === letter);
  const jumps = input.pressed.includes("jump");
  if (!jumps && (input.pressed.includes("changeKeys") || typed("K"))) show(state, { name: "keys", chosen: [] });
  else if (jumps || input.pressed.includes("start") || typed("S")) {
    show(state, { name: "players", choice: 0, level: 1, answered: false, heldMs: 0 });
  } else if (state.sceneMs >= PAGE_MS[scene.page]) turnPage(context, scene);
}
