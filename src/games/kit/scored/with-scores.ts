import type { Game, Note } from "../../../core/index.ts";
import { openRecord } from "../../../core/save.ts";
import { anything, fields, parserOf, whole } from "../../../core/schema.ts";
import { silenceOf } from "../chips.ts";
import { NAME_LENGTH } from "../scores.ts";
import { createScoredPainter } from "./painter.ts";
import { scoredSave } from "./save.ts";
import { SCENES, startPlay, switchOn } from "./scenes.ts";
import { isNaming, type ScoredGame, type ScoredSetup, type ScoredState, type ScoreRules } from "./state.ts";

/** The stick spells names, even for a game that has no use for it. */
const STICK = { up: [], down: [], left: [], right: [] };

const SETUP = fields<ScoredSetup>({ seed: whole(0, 2 ** 32 - 1), saved: anything });

function replaySupportOf(game: Game, rules: ScoreRules<unknown>): ScoredGame["replaySupport"] {
  const { version } = game.save;
  return {
    rules: rules.version ?? 1,
    levels: [],
    silence: rules.silence ?? silenceOf(game.chip),
    runStatus: ({ scene, score }) =>
      scene === "table" || scene === "lateName" ? undefined : { table: "Score", score, over: scene !== "play" },
    setupOf: ({ seed, saved }) => ({ seed, saved: structuredClone(saved.own) }),
    parseSetup(data) {
      const setup = parserOf(SETUP)(data);
      const opened = setup && openRecord(game.save, { version, data: setup.saved });
      return opened && "saved" in opened ? { seed: setup.seed, saved: opened.saved } : undefined;
    },
    begin: ({ highScores }, { seed, saved }) => startPlay(game, { highScores, own: saved }, seed),
    markAssisted(state) {
      state.assisted = true;
    },
    entryOf: (event) => ("entry" in event ? { name: event.entry.name, score: event.entry.score } : undefined),
  };
}

function tableNotes(state: ScoredState): Note[] {
  if (isNaming(state)) return [{ text: "A high score! Type your name, or spell it with the stick." }];
  const places = state.saved.highScores.map(({ name, score }) => `${name} ${score}.`);
  return [{ text: ["High scores.", ...places, "Press a button to play."].join(" "), spoken: true }];
}

function scored(game: Game, rules: ScoreRules<unknown>): ScoredGame {
  if (typeof rules?.score !== "function" || typeof rules.isOver !== "function") {
    throw new Error("withScores needs a game, and then { score, isOver }: two functions of its state.");
  }
  const inPlay = ({ scene }: ScoredState): boolean => scene === "play";
  return {
    ...game,
    keys: { ...STICK, ...game.keys },
    save: scoredSave(game.save),
    replaySupport: replaySupportOf(game, rules),
    start: (saved, seed) => switchOn(game, saved, seed),
    tick(state, input) {
      const tick = SCENES[state.scene]({ game, rules, state, input });
      state.sceneMs += tick.ms;
      return tick;
    },
    createPainter: () => createScoredPainter(game.createPainter()),
    assist: (state, input, switches) => (inPlay(state) && game.assist?.(state.own, input, switches)) || input,
    isTyping: (state, key) => isNaming(state) || (inPlay(state) && Boolean(game.isTyping?.(state.own, key))),
    textField(state) {
      if (isNaming(state)) return { label: "Your name", text: state.naming.text, longest: NAME_LENGTH };
      return inPlay(state) ? game.textField?.(state.own) : undefined;
    },
    targets: (state, view) => (inPlay(state) ? game.targets?.(state.own, view) : undefined),
    wantsPointer: (state, pressed) => inPlay(state) && Boolean(game.wantsPointer?.(state.own, pressed)),
    notes(state, view) {
      if (state.scene === "over") return [{ text: `Game over. You scored ${state.score}.` }];
      return inPlay(state) ? (game.notes?.(state.own, view) ?? []) : tableNotes(state);
    },
    pauseActions: (state) => (inPlay(state) && game.pauseActions?.(state.own)) || [],
  };
}

/**
 * Gives a game a score table with name entry, and replays. It opens at the table, and each go is begun afresh with
 * the game's `start`.
 */
export const withScores = <State, Button extends string, Saved, Event>(
  game: Game<State, Button, Saved, Event>,
  rules: ScoreRules<State>,
): ScoredGame<State, Saved, Event> =>
  scored(game as Game, rules as ScoreRules<unknown>) as ScoredGame<State, Saved, Event>;
