import { expect, test } from "vitest";
import * as tp from "../../src/machines/pc/index.ts";
import { switchOn } from "../support/player.ts";
import { row } from "./screen.ts";

function* etch(pc) {
  for (let x = 0; ; x++) {
    const key = yield* tp.readKey(pc);
    if (key === 27) return;
    tp.plot(pc, x, 0, key - 48);
    tp.plot(pc, tp.random(pc, 320), 9, 1);
    tp.sound(pc, 440);
    yield* tp.delay(pc, 100.5);
    tp.noSound(pc);
  }
}

test("straight-line code waits for keys, and keys queue during a delay", () => {
  const player = switchOn(tp.programGame("etch", etch));
  player.play("5:");
  player.type("312");
  expect(row(player.state.pc, 0, 0, 4)).toBe("3000");
  expect(player.picture().pixels[0]).toBe(tp.cgaColour(6));
  player.play("30:");
  expect(row(player.state.pc, 0, 0, 4)).toBe("3120");
  expect(player.sound[5].ms - player.sound[0].ms).toBeCloseTo(3 * 100.52, 6);
});

test("a copy of the state carries on where the program was", () => {
  const game = tp.programGame("etch", etch);
  const [player, copy] = [switchOn(game), switchOn(game)];
  player.type("12");
  copy.state = structuredClone(player.state);
  for (const each of [player, copy]) {
    each.type("3");
    each.play("30:");
  }
  expect(row(copy.state.pc, 0, 0, 4)).toBe("1230");
  expect(copy.state).toEqual(player.state);
});

test("a loop that only polls lets time pass, sees the mouse, and falls silent at the end", () => {
  const game = tp.programGame(
    "poll",
    function* (pc) {
      tp.sound(pc, 440);
      while (!(yield* tp.keyPressed(pc))) tp.plot(pc, 0, 0, tp.readMouse(pc).buttons);
      yield* tp.readKey(pc);
      tp.plot(pc, 1, 0, Number(yield* tp.keyPressed(pc)));
    },
    { mouse: true },
  );
  const player = switchOn(game);
  player.play("60:rightClick");
  expect(player.ms).toBeCloseTo(1001, 0);
  player.key("ArrowUp");
  expect([row(player.state.pc, 0, 0, 2), player.sound.at(-1).value, game.wantsPointer(player.state)]).toEqual([
    "21",
    0,
    true,
  ]);
});
