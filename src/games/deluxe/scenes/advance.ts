import type { Moment } from "../moment.ts";
import { haltGlides } from "../play/glides.ts";
import { passTime } from "../play/happenings.ts";
import { launch, showMap, tickCard, tickMap, tickStory, tickTitle } from "./front.ts";
import { tickDying, tickPlay, tickReady } from "./play.ts";
import { tickCleared, tickFailed } from "./results.ts";

function tickScene(moment: Moment): void {
  const { scene } = moment.state;
  if (scene.name === "play") tickPlay(moment);
  else if (scene.name === "title") tickTitle(moment, scene);
  else if (scene.name === "story") tickStory(moment, scene);
  else if (scene.name === "map") tickMap(moment, scene);
  else if (scene.name === "card") tickCard(moment, scene);
  else if (scene.name === "ready") tickReady(moment);
  else if (scene.name === "dying") tickDying(moment);
  else if (scene.name === "cleared") tickCleared(moment, scene);
  else tickFailed(moment, scene);
}

export function advanceScene(moment: Moment): void {
  const { state, input } = moment;
  passTime(state);
  if (state.scene.name !== "play") haltGlides(state.attempt);
  const isInLevel = state.isUnderWay || state.scene.name === "card";
  if (state.isUnderWay && input.pressed.includes("retry")) launch(moment);
  else if (isInLevel && input.pressed.includes("back")) showMap(moment);
  else tickScene(moment);
}
