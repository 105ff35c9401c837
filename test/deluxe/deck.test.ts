// Deluxe as the arcade plays it: rewound, taken up again and watched.
import { describe, expect, test } from "vitest";
import { renderStereo, STEREO_REGISTERS } from "../../src/audio/index.ts";
import { createDeck, createViewer, parseRun, REWIND } from "../../src/core/index.ts";
import { createChip, playTrack } from "../../src/games/deluxe/sound/chip.ts";
import { extras, game, RUNS } from "./support/play.ts";

const CARTRIDGE = { game, extras };
const SETUP = { id: "2-1", difficulty: "normal" };
const RUN = RUNS["2-1 normal"];

const deckOf = (opening = { setup: SETUP }, saved = game.save.fresh()) =>
  createDeck(CARTRIDGE, { saved, seed: 1, opening });

const play = (reel, run) => parseRun(run, [...Object.keys(game.keys), REWIND]).map((input) => reel.tick(input, 1));

describe("the world's music is unbroken", () => {
  const SCORE = createChip();

  function expectMusic(ticks) {
    let ms = 0;
    const writes = ticks.flatMap((tick) => {
      ms += tick.ms;
      return tick.sound.map((write) => ({ ...write, ms: ms - tick.ms }));
    });
    const noEffects = { ms: 0, register: STEREO_REGISTERS.effectsVolume, value: 0 };
    const [[heard], [whole]] = [writes, playTrack("orchard")].map((sound) =>
      renderStereo(SCORE, [noEffects, ...sound], ms, 8000),
    );
    expect(Math.max(...whole)).toBeGreaterThan(0.1);
    expect(heard.findIndex((sample, at) => sample !== whole[at])).toBe(-1);
  }

  test("by a rewind, or by trying again", () => {
    expectMusic(play(deckOf(), "1:start 40:right 8:rewind 20:left 1:retry 20:"));
  });

  test("by seeking in a replay, or once that has been taken over", () => {
    const deck = deckOf();
    play(deck, RUN);
    const viewer = createViewer(CARTRIDGE, deck.replay());
    const before = play(viewer, "30:");
    viewer.seek(300);
    expectMusic([...before, ...play(viewer, "30:")]);
    expectMusic(play(deckOf(viewer.takeOver()), "40:left"));
  });
});

test("a rewind undoes a death", () => {
  const deck = deckOf({ setup: { id: "4-4", difficulty: "hard" } });
  while (deck.state.scene.name !== "dying") play(deck, "1:right");
  play(deck, "50: 20:rewind");
  expect(deck.state.scene.name).toBe("play");
  expect(deck.state.attempt).toMatchObject({ deaths: 0, purse: { lives: 3 }, assisted: true });
});

test("a rewind goes back through a clear, whose result is kept", () => {
  const saved = game.save.fresh();
  const deck = deckOf(undefined, saved);
  play(deck, `${RUN} 10: 10:rewind`);
  expect(deck.state.scene.name).toBe("play");
  expect(saved.bests.normal["2-1"].assisted).toBe(false);
});
