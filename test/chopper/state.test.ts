import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_INPUT } from "../../src/core/index.ts";
import { parseRun } from "../../src/core/input-script.ts";
import { BUTTONS } from "../../src/games/chopper/buttons.ts";
import { chopperDemo } from "../../src/games/chopper/demo.ts";
import { cgaColour } from "../../src/machines/pc/index.ts";
import { overPlain, sortie, storedRun, tapping } from "./sortie.ts";

const digest = ({ pixels }) => createHash("sha1").update(pixels).digest("hex");

test("a copy of the state taken at every tick carries on identically, explosions included", () => {
  const [game, copied] = [tapping(), tapping()];
  const kinds = new Set();
  for (const input of parseRun(storedRun("mission-18"), BUTTONS)) {
    copied.state = structuredClone(copied.state);
    kinds.add(copied.state.flight?.interludes[0]?.kind);
    expect(JSON.stringify(copied.tick(input))).toBe(JSON.stringify(game.tick(input)));
    expect(digest(copied.picture())).toBe(digest(game.picture()));
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["explosion", "flash", "rearming", "question", "ending"]));
});

test("any keys in any mission keep the state sound, and drawing changes nothing", () => {
  const stretch = fc.tuple(
    fc.subarray(
      BUTTONS.filter((button) => button !== "leave"),
      { maxLength: 3 },
    ),
    fc.integer({ min: 1, max: 25 }),
  );
  const scene = fc.record({
    mission: fc.nat(20),
    zone: fc.nat(17),
    level: fc.constantFrom(1, 3),
    switches: fc.record({ holdToFly: fc.boolean() }),
  });
  fc.assert(
    fc.property(scene, fc.array(stretch, { minLength: 30, maxLength: 50 }), (options, stretches) => {
      const game = sortie({ ...options, at: { x: 150, y: 40 } });
      for (const [held, ticks] of stretches) {
        for (let tick = 0; tick < ticks; tick++) {
          const { ms, sound } = game.tick({ held, pressed: tick ? [] : held, pointer: { dx: 3, dy: -1 } });
          if (!(ms > 0) || sound.some((write, at) => write.ms > ms || write.ms < sound[at - 1]?.ms)) return false;
        }
        const { chopper, pilot, rounds, panel } = game.flight;
        if (![chopper.x, chopper.y, pilot.x, pilot.y].every(Number.isFinite) || rounds < 0) return false;
        if (panel.message?.length > 28 || /undefined/.test(Object.values(panel))) return false;
      }
      const before = JSON.stringify(game.state);
      game.picture();
      return JSON.stringify(game.state) === before;
    }),
    { numRuns: 40 },
  );
});

test("with flashing off, a large crash is not shown growing", () => {
  const game = overPlain({ y: 138, vy: 11, gear: "down" }, { switches: { flashing: false } });
  game.until(() => game.flight.interludes.length);
  const frames = new Set();
  game.until(({ scene }) => scene === "result" || !frames.add(digest(game.picture())));
  expect(frames.size).toBe(1);
});

test("the pointer is an arrow over the player, and is not on the screen that things can hit", () => {
  const [plain, pointed] = [false, true].map((pointer) => overPlain({ y: 80 }, { switches: { pointer } }));
  for (const game of [plain, pointed]) game.wait(2);
  const [without, withIt] = [plain.picture().pixels, pointed.picture().pixels];
  const added = [...withIt.keys()].filter((at) => withIt[at] !== without[at]);
  expect([added.length, added.at(-1)]).toEqual([9, 72 * 320 + 105]);
  expect(pointed.count(100, 70, 110, 72)).toBe(0);
});

test("bright colours change the picture alone", () => {
  const game = sortie({ switches: { bright: true } });
  expect([new Set(game.picture().pixels), game.flight.pc.cga.colourRegister]).toEqual([
    new Set([1, 10, 12, 14].map(cgaColour)),
    1,
  ]);
});

test("the demo flattens five structures and survives", () => {
  const { game, start, inputs } = chopperDemo();
  const flight = start();
  for (const input of [...inputs, NO_INPUT]) game.tick(flight, input);
  expect(flight.destroyed).toEqual(
    expect.arrayContaining(["westTower", "intelligence", "radar", "offices", "radarBuilding"]),
  );
  expect(flight.endedMs).toBeUndefined();
});
