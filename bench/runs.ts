import { seededKeys } from "../scripts/seeded-keys.ts";
import { type Input, NO_INPUT } from "../src/core/index.ts";
import { createRecorder } from "../src/core/replay/recorder.ts";
import type { Replayable } from "../src/core/replay/replay-file.ts";
import { createReplayPlayer } from "../src/core/replay/replay-player.ts";
import { makeReplay } from "../src/core/replay/verify.ts";
import { GAMES } from "../src/games/list.ts";
import { heldBytes } from "./memory.ts";
import { atMost, cpuSeconds, type Result } from "./result.ts";

const HOUR_MS = 3_600_000;
const SEEKS = 20;
const MIB = 2 ** 20;

function keysFor({ game }: Replayable): () => Input {
  const keys = seededKeys(1, ["up", "down", "left", "right", game.thumbs?.actions[0].button ?? "up"]);
  return () => keys.next().value;
}

/** Random keys do not last an hour in one run, so here whatever follows the first run counts as part of it. */
const endless = ({ game, replaySupport }: Replayable): Replayable => ({
  game,
  replaySupport: {
    ...replaySupport,
    entryOf: undefined,
    runStatus: (state) => ({ table: "", score: replaySupport.runStatus(state)?.score ?? 0, over: false }),
  },
});

export async function benchRuns(id: string): Promise<Result[]> {
  const loadedGame = (await GAMES.find((title) => title.id === id)?.load()) as Replayable;
  const nextKey = keysFor(loadedGame);
  const menus = createRecorder(loadedGame, { saved: loadedGame.game.save.fresh(), seed: 1 });
  while (!menus.run) menus.tick(nextKey(), 1);
  const { setup } = menus.run;

  const replayable = endless(loadedGame);
  const inputs: Input[] = [];
  const state = loadedGame.replaySupport.begin(loadedGame.game.save.fresh(), setup);
  let ms = 0;
  while (ms < HOUR_MS) ms += loadedGame.game.tick(state, inputs[inputs.push(nextKey()) - 1]).ms;

  const fresh = loadedGame.replaySupport.begin(loadedGame.game.save.fresh(), setup);
  const playing = cpuSeconds(() => {
    for (const input of inputs) loadedGame.game.tick(fresh, input);
  });
  const replayPlayer = createReplayPlayer(replayable, makeReplay(replayable, setup, inputs));
  const seeks = Array.from({ length: SEEKS }, (_, at) =>
    cpuSeconds(() => replayPlayer.seek(Math.floor(inputs.length * ((at * 0.618 + 0.99) % 1)))),
  );

  const before = heldBytes();
  const recorder = createRecorder(replayable, { saved: loadedGame.game.save.fresh(), seed: 1, runStart: { setup } });
  for (const input of inputs) recorder.tick(input, 1);
  recorder.tick({ ...NO_INPUT, held: ["rewind"] }, 1);
  const held = heldBytes() - before;
  // Using the recorder afterwards keeps it from being collected before it is measured.
  if (recorder.mode !== "rewinding") throw new Error(`${id} would not rewind.`);

  return [
    atMost(`${id}: slowest seek in an hour's replay, times playing it`, Math.max(...seeks) / playing, 0.1),
    atMost(`${id}: MiB held for rewinding after an hour`, held / MIB, 16),
  ];
}
