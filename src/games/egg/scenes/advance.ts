import { TICK_MS } from "../rules/turn.ts";
import type { Scene, SceneContext, SceneNamed } from "../state.ts";
import { tickKeys } from "./keys.ts";
import { tickNameQuestion } from "./name.ts";
import {
  BONUS_TICK_MS,
  tickBonus,
  tickDrawing,
  tickDying,
  tickGameOver,
  tickNamed,
  tickPlay,
  tickReady,
} from "./play.ts";
import { tickPlayers } from "./players.ts";
import { showTitle, tickTitle } from "./title.ts";

const SCENES: { readonly [Name in Scene["name"]]: (context: SceneContext, scene: SceneNamed<Name>) => void } = {
  title: tickTitle,
  keys: tickKeys,
  players: tickPlayers,
  ready: tickReady,
  drawing: tickDrawing,
  play: tickPlay,
  bonus: tickBonus,
  dying: tickDying,
  gameOver: tickGameOver,
  name: tickNameQuestion,
  lateName: tickNameQuestion,
  named: tickNamed,
};

/** Screens that abort leaves at once. In play it has a rule of its own. */
export const isCancellable = ({ name }: Scene): boolean => ["keys", "ready", "drawing"].includes(name);

/** Runs one tick of whichever scene is showing, and returns its length in milliseconds. */
export function advanceScene(context: SceneContext): number {
  const { state } = context;
  const ms = state.scene.name === "bonus" ? BONUS_TICK_MS : TICK_MS;
  state.sceneMs += ms;
  // The table pairs each name with its own kind of scene, which the compiler cannot follow through a look-up.
  const tick = SCENES[state.scene.name] as (context: SceneContext, scene: Scene) => void;
  if (isCancellable(state.scene) && context.input.pressed.includes("abort")) showTitle(state);
  else tick(context, state.scene);
  return ms;
}
