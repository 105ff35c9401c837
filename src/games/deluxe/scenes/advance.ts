import { passTime } from "../rules/cues.ts";
import { haltGlides } from "../rules/glides.ts";
import type { WayOut } from "../state.ts";
import { isAtStake, type SceneContext } from "./context.ts";
import { launch, showMap, tickCard, tickMap, tickStory, tickTitle } from "./menus.ts";
import { tickDying, tickPlay, tickReady } from "./play.ts";
import { tickCleared, tickFailed } from "./results.ts";

function tickScene(context: SceneContext): void {
  const { scene } = context.state;
  if (scene.name === "play") tickPlay(context);
  else if (scene.name === "title") tickTitle(context, scene);
  else if (scene.name === "story") tickStory(context, scene);
  else if (scene.name === "map") tickMap(context, scene);
  else if (scene.name === "card") tickCard(context, scene);
  else if (scene.name === "ready") tickReady(context);
  else if (scene.name === "dying") tickDying(context);
  else if (scene.name === "cleared") tickCleared(context, scene);
  else tickFailed(context, scene);
}

/** The way out that the player has settled on. Where there is something to lose, its key must be pressed twice. */
function wayOutOf({ state, input: { pressed } }: SceneContext): WayOut | undefined {
  const asked = state.asking;
  if (pressed.length) state.asking = undefined;
  if (pressed.includes("retryNow")) return "retry";
  if (pressed.includes("backNow")) return "back";
  const wayOut = pressed.find((button) => button === "retry" || button === "back");
  if (!wayOut || wayOut === asked || !isAtStake(state)) return wayOut;
  state.asking = wayOut;
  return undefined;
}

export function advanceScene(context: SceneContext): void {
  const { state } = context;
  const wayOut = wayOutOf(context);
  passTime(state);
  if (state.scene.name !== "play" || state.asking) haltGlides(state.attempt);
  const isInLevel = state.isUnderWay || state.scene.name === "card";
  if (state.isUnderWay && wayOut === "retry") launch(context);
  else if (isInLevel && wayOut === "back") showMap(context);
  else if (!state.asking) tickScene(context);
}
