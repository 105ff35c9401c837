import { CATALOGUE } from "../src/arcade/catalogue.ts";
import { createDeck, createViewer, type Input, makeReplay, NO_INPUT, type Replayable } from "../src/core/index.ts";
import { heldBytes } from "./memory.ts";
import { atMost, cpuSeconds, type Result } from "./result.ts";

const HOUR_MS = 3_600_000;
const SEEKS = 20;
const MIB = 2 ** 20;

/** A new seeded key about three times a second. */
function keysFor({ game }: Replayable): () => Input {
  const buttons = ["up", "down", "left", "right", game.thumbs?.actions[0].button ?? "up"];
  let [seed, steady]: [number, Input] = [1, NO_INPUT];
  return () => {
    seed = Math.imul(seed, 1_664_525) + 1_013_904_223;
    if ((seed >>> 8) % 10) return steady;
    steady = { ...NO_INPUT, held: [buttons[(seed >>> 20) % buttons.length]] };
    return { ...steady, pressed: steady.held };
  };
}

/** Random keys do not last an hour in one run, so here whatever follows the first run counts as part of it. */
const endless = ({ game, extras }: Replayable): Replayable => ({
  game,
  extras: {
    ...extras,
    entryOf: undefined,
    standing: (state) => ({ table: "", score: extras.standing(state)?.score ?? 0, over: false }),
  },
});

export async function benchRuns(id: string): Promise<Result[]> {
  const cartridge = (await CATALOGUE.find((title) => title.id === id)?.load()) as Replayable;
  const nextKey = keysFor(cartridge);
  const menus = createDeck(cartridge, { saved: cartridge.game.save.fresh(), seed: 1 });
  while (!menus.run) menus.tick(nextKey(), 1);
  const { setup } = menus.run;

  const replayable = endless(cartridge);
  const inputs: Input[] = [];
  const state = cartridge.extras.begin(cartridge.game.save.fresh(), setup);
  let ms = 0;
  while (ms < HOUR_MS) ms += cartridge.game.tick(state, inputs[inputs.push(nextKey()) - 1]).ms;

  const fresh = cartridge.extras.begin(cartridge.game.save.fresh(), setup);
  const playing = cpuSeconds(() => {
    for (const input of inputs) cartridge.game.tick(fresh, input);
  });
  const viewer = createViewer(replayable, makeReplay(replayable, setup, inputs));
  const seeks = Array.from({ length: SEEKS }, (_, at) =>
    cpuSeconds(() => viewer.seek(Math.floor(inputs.length * ((at * 0.618 + 0.99) % 1)))),
  );

  const before = heldBytes();
  const deck = createDeck(replayable, { saved: cartridge.game.save.fresh(), seed: 1, opening: { setup } });
  for (const input of inputs) deck.tick(input, 1);
  deck.tick({ ...NO_INPUT, held: ["rewind"] }, 1);
  const held = heldBytes() - before;
  // Using the deck afterwards keeps it from being collected before it is measured.
  if (deck.mode !== "rewinding") throw new Error(`${id} would not rewind.`);

  return [
    atMost(`${id}: slowest seek in an hour's replay, times playing it`, Math.max(...seeks) / playing, 0.1),
    atMost(`${id}: MiB held for rewinding after an hour`, held / MIB, 16),
  ];
}
