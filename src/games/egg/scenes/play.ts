// A turn, and what comes before and after it.
import { controlsOf, PLAY_BUTTONS } from "../buttons.ts";
import { loseLife, nextLevel, nextPlayer, playerOf } from "../match.ts";
import { rankOf } from "../records.ts";
import { NO_CONTROLS } from "../rules/harry.ts";
import { countBonus } from "../rules/purse.ts";
import { tickTurn } from "../rules/turn.ts";
import { BONUS_SOUND, tuneSounds, turnSounds } from "../sounds.ts";
import { type Moment, record, type SceneNamed, show } from "../state.ts";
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

export function tickReady({ state, input }: Moment): void {
  const skipped = input.pressed.includes("jump") || input.pressed.includes("start");
  if (skipped || state.sceneMs >= READY_MS) show(state, { name: "drawing" });
}

export function tickDrawing({ state }: Moment): void {
  if (state.sceneMs >= DRAWING_MS + BIRDS_ALONE_MS) show(state, { name: "play", onHold: false });
}

export function tickPlay({ state, edition, input: { held } }: Moment, scene: SceneNamed<"play">): void {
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

export function tickBonus(moment: Moment): void {
  const { state, edition } = moment;
  const player = playerOf(state.match);
  if (player.bonusIsSpent) {
    if (state.match.custom) {
      player.lives = 0;
      show(state, { name: "gameOver", won: true });
      return;
    }
    nextLevel(state.match, edition.layouts);
    if (player.level > state.records.reached) record(moment, { type: "level", level: player.level });
    show(state, { name: "drawing" });
    return;
  }
  for (let step = 0; step < BONUS_STEPS && !player.bonusIsSpent; step++) {
    countBonus(player);
    if (player.bonus % 50 === 0) state.calls.push(BONUS_SOUND);
  }
}

function passTurn({ state, edition }: Moment): void {
  if (nextPlayer(state.match, edition.layouts)) show(state, { name: "ready" });
  else showTitle(state);
}

/** The picture stays frozen until the tune's last note is in the queue. */
export function tickDying(moment: Moment): void {
  const { state } = moment;
  if (state.sceneMs < DYING_MS || state.calls.length) return;
  loseLife(state.match);
  if (playerOf(state.match).lives === 0) show(state, { name: "gameOver" });
  else passTurn(moment);
}

export function tickGameOver(moment: Moment): void {
  const { state } = moment;
  const { score } = playerOf(state.match);
  const rank = state.match.isPractice ? -1 : rankOf(state.records.scores, score);
  if (rank >= 0 && state.sceneMs >= GAME_OVER_MS) {
    record(moment, { type: "highScore", score, name: "", assisted: state.match.assisted });
    show(state, { name: "name", rank, typed: "" });
  } else if (state.sceneMs >= GAME_OVER_MS + AFTER_GAME_OVER_MS) passTurn(moment);
}

export function tickNamed(moment: Moment): void {
  if (moment.state.sceneMs >= AFTER_GAME_OVER_MS) passTurn(moment);
}
