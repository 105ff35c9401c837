import { TICK_MS } from "../rules/turn.ts";
import type { Moment, Scene, SceneNamed } from "../state.ts";
import { tickKeys } from "./keys.ts";
import { tickName } from "./name.ts";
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
import { tickTitle } from "./title.ts";

const SCENES: { readonly [Name in Scene["name"]]: (moment: Moment, scene: SceneNamed<Name>) => void } = {
  title: tickTitle,
  keys: tickKeys,
  players: tickPlayers,
  ready: tickReady,
  drawing: tickDrawing,
  play: tickPlay,
  bonus: tickBonus,
  dying: tickDying,
  gameOver: tickGameOver,
  name: tickName,
  named: tickNamed,
};

/** Runs one tick of whichever scene is showing, and returns its length in milliseconds. */
export function advanceScene(moment: Moment): number {
  const { state } = moment;
  const ms = state.scene.name === "bonus" ? BONUS_TICK_MS : TICK_MS;
  state.sceneMs += ms;
  // The table pairs each name with its own kind of scene, which the compiler cannot follow through a look-up.
  const tick = SCENES[state.scene.name] as (moment: Moment, scene: Scene) => void;
  tick(moment, state.scene);
  return ms;
}
