// The round of a game with a score table: the table, play, a moment to see how it ended, and perhaps a name.
import { type Game, type Input, NO_INPUT, type Tick } from "../../../core/index.ts";
import { silenceOf } from "../chips.ts";
import { startName, tickName } from "../name-entry.ts";
import { NAME_LENGTH, namelessRank, rankOf, withScore } from "../scores.ts";
import { type ScoredEvent, type ScoredSave, type ScoredState, type ScoreRules, TABLE_SIZE } from "./state.ts";

export interface SceneContext {
  readonly game: Game;
  readonly rules: ScoreRules<unknown>;
  readonly state: ScoredState;
  readonly input: Input;
}

type SceneTick = Tick<string, ScoredEvent>;

const MENU_TICK_MS = 20;
const OVER_MS = 1500;
/** A player who is still playing must not skip the table. */
const DEAF_MS = 400;

const IDLE: SceneTick = { ms: MENU_TICK_MS, sound: [], events: [] };

function show(state: ScoredState, scene: ScoredState["scene"]): void {
  state.scene = scene;
  state.sceneMs = 0;
}

function askName(state: ScoredState, scene: "name" | "lateName"): void {
  state.rank = namelessRank(state.saved.highScores);
  state.naming = startName();
  show(state, scene);
}

export function startPlay(game: Game, saved: ScoredSave, seed: number): ScoredState {
  const own = game.start(structuredClone(saved.own), seed);
  return {
    scene: "play",
    sceneMs: 0,
    own,
    seed,
    saved: structuredClone(saved),
    score: 0,
    naming: startName(),
    rank: -1,
  };
}

export function switchOn(game: Game, saved: ScoredSave, seed: number): ScoredState {
  const state: ScoredState = { ...startPlay(game, saved, seed), scene: "table", sceneMs: DEAF_MS };
  if (namelessRank(saved.highScores) >= 0) askName(state, "lateName");
  return state;
}

function enter(state: ScoredState, score: number, name: string): ScoredEvent[] {
  const entry = { score, name, assisted: state.assisted };
  state.saved.highScores = withScore(state.saved.highScores, TABLE_SIZE, entry);
  return [{ entry }];
}

function tickOwn({ game, state }: SceneContext, input: Input): SceneTick {
  const tick = game.tick(state.own, input);
  for (const event of tick.events) game.save.record(state.saved.own, event);
  return { ...tick, events: tick.events.map((own) => ({ own })) };
}

function tickTable({ game, state, input }: SceneContext): SceneTick {
  const asks = input.pressed.length || input.typed.some(({ code, repeat }) => !repeat && /Space|Enter/.test(code));
  if (!asks || state.sceneMs < DEAF_MS) return IDLE;
  const seed = (Math.imul(state.seed, 69_069) + Math.round(state.sceneMs)) >>> 0;
  Object.assign(state, startPlay(game, state.saved, seed), { assisted: undefined });
  return IDLE;
}

function tickPlay(context: SceneContext): SceneTick {
  const { rules, state, input } = context;
  const tick = tickOwn(context, input);
  const score = rules.score(state.own);
  if (!Number.isFinite(score)) throw new Error(`The score given to withScores must be a number, and is ${score}.`);
  state.score = Math.floor(score);
  if (rules.isOver(state.own)) show(state, "over");
  return tick;
}

/** The game runs on with no input, so that its last sound and picture can finish. */
function tickOver(context: SceneContext): SceneTick {
  const { game, rules, state } = context;
  if (state.sceneMs < OVER_MS) return tickOwn(context, NO_INPUT);
  const sound = rules.silence ?? silenceOf(game.chip);
  if (rankOf(state.saved.highScores, TABLE_SIZE, state.score) < 0) {
    show(state, "table");
    return { ...IDLE, sound };
  }
  const events = enter(state, state.score, "");
  askName(state, "name");
  return { ...IDLE, sound, events };
}

function tickNaming({ game, state, input }: SceneContext): SceneTick {
  const { naming, saved, rank } = state;
  const confirm = game.thumbs?.actions.map(({ button }) => button) ?? [];
  const outcome = tickName(naming, input, MENU_TICK_MS, { longest: NAME_LENGTH, confirm });
  naming.text = naming.text.toUpperCase().trimStart();
  if (outcome !== "done") return IDLE;
  const events = enter(state, saved.highScores[rank].score, naming.text.trim() || "PLAYER");
  show(state, "table");
  return { ...IDLE, events };
}

export const SCENES: Readonly<Record<ScoredState["scene"], (context: SceneContext) => SceneTick>> = {
  table: tickTable,
  play: tickPlay,
  over: tickOver,
  name: tickNaming,
  lateName: tickNaming,
};
