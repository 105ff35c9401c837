import { CATALOGUE } from "../../src/arcade/catalogue.ts";
import { createDeck, NO_INPUT } from "../../src/core/index.ts";

export const GAMES = await Promise.all(CATALOGUE.map(async ({ id, load }) => [id, await load()]));

const SPARED = ["rewind", "abort", "leave", "restart", "quit", "retry", "back"];

/** Endless seeded keys, held for as long as a person might. None of them leaves a run. */
export function* randomKeys({ keys, thumbs }, seed) {
  const buttons = Object.keys(keys).filter((button) => !SPARED.includes(button));
  const likely = ["up", "down", "left", "right", thumbs.actions[0].button];
  const below = (limit) => {
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  const pick = (list) => list[below(list.length)];
  for (let before = []; ; ) {
    const held = [...new Set([pick(likely), pick(below(8) ? likely : buttons)].slice(below(3)))];
    const pressed = held.filter((button) => !before.includes(button));
    const text = pick([..."YNYNABC1"]);
    const typed = below(6) ? [] : [{ code: `Key${text}`, text, repeat: false }];
    yield { held, pressed, typed, pointer: below(6) ? NO_INPUT.pointer : { dx: below(9) - 4, dy: below(9) - 4 } };
    for (let ticks = below(20); ticks--; ) yield { ...NO_INPUT, held };
    before = held;
  }
}

const take = (keys, count) => Array.from({ length: count }, () => keys.next().value);

export const switchOnDeck = (cartridge, options) =>
  createDeck(cartridge, { saved: cartridge.game.save.fresh(), seed: 1, ...options });

/** Finds a way through the menus, then plays up to `ticks` of a run without finishing it. */
export function midRun(cartridge, seed, ticks) {
  const keys = randomKeys(cartridge.game, seed);
  const menus = switchOnDeck(cartridge, { seed });
  for (let tries = 0; !menus.run; tries++) {
    if (tries > 50_000) throw new Error(`With seed ${seed}, random keys never got past the menus.`);
    menus.tick(keys.next().value, 1);
  }
  const { setup } = menus.run;
  const inputs = take(keys, ticks);
  const finished = inputs.findIndex((input) => menus.tick(input, 1) && menus.run?.standing.over !== false);
  if (finished >= 0) inputs.length = finished;
  const open = (changed = setup) => switchOnDeck(cartridge, { opening: { setup: changed } });
  return { setup, inputs, open };
}

export function play(deck, inputs, speed = 1) {
  for (const input of inputs) deck.tick(input, speed);
  return deck;
}

export const REWINDING = { ...NO_INPUT, held: ["rewind"] };
