// A turn, and what comes before and after it.

import { startName } from "../../kit/name-entry.ts";
import { rankOf } from "../../kit/scores.ts";
import { controlsOf, PLAY_BUTTONS } from "../buttons.ts";
import { loseLife, nextLevel, nextPlayer, playerOf } from "../match.ts";
import { TABLE_SIZE } from "../records.ts";
import { NO_CONTROLS } from "../rules/harry.ts";
import { countBonus } from "../rules/scorecard.ts";
import { tickTurn } from "../rules/turn.ts";
import { BONUS_SOUND, tuneSounds, turnSounds } from "../sounds.ts";
import { record, type SceneContext, type SceneNamed, show } from "../state.ts";
import { showTitle } from "./title.ts";

const READY_MS = 4000;
export const DRAWING_MS = 1000;
const BIRDS_ALONE_MS = 500;
const DYING_MS = 1900;
const GAME_OVER_MS = 1900;
const AFTER_GAME_OVER_MS = 900;

/** A step of the count takes 8 ms, so its ticks are 40 ms and five steps long. */
export const BONUS_TICK_MS = 40;
const BONUS_STEPS = 5;

export function tickReady({ state, input }: SceneContext): void {
  const skipped = input.pressed.includes("jump") || input.pressed.includes("start");
  if (skipped || state.sceneMs >= READY_MS) show(state, { name: "drawing" });
}

export function tickDrawing({ state }: SceneContext): void {
  if (state.sceneMs >= DRAWING_MS + BIRDS_ALONE_MS) show(state, { name: "play", onHold: false });
}

export function tickPlay({ state, edition, input: { held } }: SceneContext, scene: SceneNamed<"play">): void {
  const aborting = held.includes("abort");
  const playing = PLAY_BUTTONS.some((button) => held.includes(button));
  scene.onHold = (scene.onHold || held.includes("hold")) && !playing && !aborting;
  if (scene.onHold) return;

  const { turn } = state.match;
  const outcome = tickTurn(turn, playerOf(state.match), aborting ? NO_CONTROLS : controlsOf(held));
  state.calls.push(...turnSounds(turn));
  if (outcome === "died") {
    state.calls.push(...tuneSounds(edition));
    show(state, { name: "dying" });
  } else if (outcome === "cleared") show(state, { name: "bonus" });
  else if (aborting) showTitle(state);
}

export function tickBonus(context: SceneContext): void {
  const { state, edition } = context;
  const player = playerOf(state.match);
  if (player.bonusIsSpent) {
    if (state.match.custom) {
      player.lives = 0;
      show(state, { name: "gameOver", won: true });
      return;
    }
    nextLevel(state.match, edition.layouts);
    if (player.level > state.records.reached) record(context, { type: "level", level: player.level });
    show(state, { name: "drawing" });
    return;
  }
  for (let step = 0; step < BONUS_STEPS && !player.bonusIsSpent; step++) {
    countBonus(player);
    if (player.bonus % 50 === 0) state.calls.push(BONUS_SOUND);
  }
}

function passTurn({ state, edition }: SceneContext): void {
  if (nextPlayer(state.match, edition.layouts)) show(state, { name: "ready" });
  else showTitle(state);
}

/** The score is kept at once, since the page may be closed before its name is asked for. */
function endGame(context: SceneContext): void {
  const { match, records } = context.state;
  const { score } = playerOf(match);
  const rank = match.isPractice ? -1 : rankOf(records.scores, TABLE_SIZE, score);
  if (rank >= 0) record(context, { type: "highScore", score, name: "", assisted: match.assisted });
  show(context.state, { name: "gameOver", ...(rank >= 0 && { rank }) });
}

/** The picture stays frozen until the tune's last note is in the queue. */
export function tickDying(context: SceneContext): void {
  const { state } = context;
  if (state.sceneMs < DYING_MS || state.calls.length) return;
  loseLife(state.match);
  if (playerOf(state.match).lives === 0) endGame(context);
  else passTurn(context);
}

export function tickGameOver(context: SceneContext, { rank }: SceneNamed<"gameOver">): void {
  const { state } = context;
  if (rank !== undefined && state.sceneMs >= GAME_OVER_MS) show(state, { name: "name", rank, entry: startName() });
  else if (state.sceneMs >= GAME_OVER_MS + AFTER_GAME_OVER_MS) passTurn(context);
}

export function tickNamed(context: SceneContext): void {
  if (context.state.sceneMs >= AFTER_GAME_OVER_MS) passTurn(context);
}
