import { type Input, NO_INPUT } from "../../src/core/index.ts";
import type { Button } from "../../src/games/egg/buttons.ts";
import type { Edition } from "../../src/games/egg/edition.ts";
import { createEgg } from "../../src/games/egg/game.ts";
import { playerOf, startMatch } from "../../src/games/egg/match.ts";
import { ourEdition } from "../../src/games/egg/our-edition.ts";
import { countCells, GRAIN, type Layout } from "../../src/games/egg/rules/grid.ts";
import { advanceScene } from "../../src/games/egg/scenes/advance.ts";
import type { SoundCall } from "../../src/games/egg/sounds.ts";
import { type EggState, show } from "../../src/games/egg/state.ts";
import { expectSame } from "./suite.ts";

interface RecordedTurn {
  readonly player: number;
  readonly levelNumber: number;
  readonly initial: object;
  readonly ticks: readonly { readonly keys: string }[];
  readonly end: object;
}

interface Recording {
  readonly level: Layout;
  readonly start: { players: number; levelNumber: number; score: number; lives: number };
  readonly turns: readonly RecordedTurn[];
  readonly ended: "gameOver" | "aborted" | "stopped";
}

const BUTTONS: Readonly<Record<string, Button>> = { L: "left", R: "right", U: "up", D: "down", J: "jump", X: "abort" };
const ENDINGS: Readonly<Record<string, string>> = {
  dying: "died",
  bonus: "cleared",
  title: "aborted",
  play: "stopped",
};

const ENTER: Input<Button> = { ...NO_INPUT, pressed: ["start"], typed: [{ code: "Enter", text: "", repeat: false }] };

function sample({ match }: EggState): object {
  const { harry, hens, duck, lifts, time, eggsLeft, grid, random } = match.turn;
  const { score, bonus, lives } = playerOf(match);
  return {
    harry,
    hens: hens.map((hen) => ({ ...hen, dir: hen.direction })),
    duck,
    lifts: lifts?.ys ?? [],
    score,
    time,
    bonus,
    eggs: eggsLeft,
    grain: countCells(grid, GRAIN),
    lives,
    random: random >>> 0,
  };
}

/** Plays a recording through the game's own scenes, from the first "Get Ready" to wherever it ends. */
export function checkEgg({ level, start, turns, ended }: Recording): void {
  // The recordings leave out the death tune.
  const edition: Edition = { ...ourEdition(), layouts: [level], tune: [] };
  const game = createEgg(edition);
  const state = game.start(game.save.fresh(), 0);
  state.match = startMatch(edition.layouts, start.players, start.levelNumber);
  for (const player of state.match.players) Object.assign(player, { score: start.score, lives: start.lives });
  show(state, { name: "ready" });

  function tick(input: Input<Button>): SoundCall[] {
    advanceScene({ state, edition, input, events: [] });
    return state.calls.splice(0);
  }

  /** Presses Enter to get through the screens between turns. */
  function skipToPlayOrTitle(): void {
    while (!["play", "title"].includes(state.scene.name)) tick(ENTER);
  }

  let how = "stopped";
  for (const [number, { initial, ticks, end, ...whose }] of turns.entries()) {
    const where = `turn ${number + 1}`;
    skipToPlayOrTitle();
    const player = playerOf(state.match);
    expectSame(where, { player: state.match.current + 1, levelNumber: player.level }, whose);
    expectSame(`${where}: initial`, sample(state), initial);

    for (const [at, { keys, ...expected }] of ticks.entries()) {
      expectSame(`${where}, tick ${at + 1}: the screen`, state.scene.name, "play");
      const sounds = tick({ ...NO_INPUT, held: [...keys].map((key) => BUTTONS[key]) });
      expectSame(`${where}, tick ${at + 1}: state`, { ...sample(state), sounds }, expected);
    }

    how = ENDINGS[state.scene.name];
    const sounds: SoundCall[] = [];
    while (state.scene.name === "dying" || (how === "cleared" && !player.bonusIsSpent)) sounds.push(...tick(NO_INPUT));
    expectSame(`${where}: end`, { ...player, how, sounds }, end);
  }

  skipToPlayOrTitle();
  const over = how === "aborted" ? "aborted" : "gameOver";
  expectSame("ended", state.scene.name === "title" ? over : "stopped", ended);
}
