// An ostrich jerks four pixels every third of a second. Easing towards where she is would leave her picture behind
// the place where she kills, so each bird eases towards where it will be in a moment.
import { NO_CONTROLS } from "../../egg/rules/harry.ts";
import { type Turn, tickTurn } from "../../egg/rules/turn.ts";
import { copyTurn } from "../../egg/solver/puzzle.ts";
import type { Attempt, Glide } from "../state.ts";

type Place = Readonly<Pick<Glide, "x" | "y">>;

const TICKS_AHEAD = 5;

/** An ostrich's four pixels, times the six ticks in eight that move one. */
const OSTRICH_PACE = 4 * (6 / 8);

const standing = ({ x, y }: Place): Glide => ({ x, y, fromX: x, fromY: y });

/** The lift that moves next is drawn a pixel on, which makes both rise evenly. */
const liftsOf = ({ lifts }: Turn): Place[] =>
  lifts?.ys.map((y, at) => ({ x: lifts.x, y: y + +(at === lifts.due) })) ?? [];

export const stillGlides = (turn: Turn): Attempt["glides"] => ({
  harry: standing(turn.harry),
  ostriches: turn.hens.map(standing),
  bigBird: standing(turn.duck),
  lifts: liftsOf(turn).map(standing),
});

function approach(glide: Glide, { x, y }: Place, mostAcross = Infinity, mostUp = mostAcross): void {
  glide.fromX = glide.x;
  glide.fromY = glide.y;
  glide.x += Math.max(-mostAcross, Math.min(mostAcross, x - glide.x));
  glide.y += Math.max(-mostUp, Math.min(mostUp, y - glide.y));
}

export function moveGlides({ turn, scorecard, glides }: Attempt): void {
  const soon = copyTurn(turn);
  for (let tick = 0; tick < TICKS_AHEAD; tick++) tickTurn(soon, { ...scorecard }, NO_CONTROLS);
  const { duck } = soon;

  approach(glides.harry, turn.harry);
  approach(glides.bigBird, duck, Math.max(1, Math.abs(duck.vx)) / 8, Math.max(1, Math.abs(duck.vy)) / 8);
  for (const [at, hen] of soon.hens.entries()) approach(glides.ostriches[at], hen, OSTRICH_PACE / turn.round.henSlots);
  for (const [at, lift] of liftsOf(turn).entries()) {
    if (lift.y < glides.lifts[at].y) glides.lifts[at] = standing(lift);
    else approach(glides.lifts[at], lift);
  }
}

/** Without this, a painter that glides would replay the last tick's move for as long as play stands still. */
export function haltGlides({ glides: { harry, ostriches, bigBird, lifts }, snowballs }: Attempt): void {
  for (const glide of [harry, bigBird, ...ostriches, ...lifts, ...snowballs]) approach(glide, glide);
}
