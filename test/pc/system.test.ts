import { expect, test } from "vitest";
import * as tp from "../../src/machines/pc/index.ts";

function draws(seed, count, draw) {
  const pc = tp.createPc(seed);
  return Array.from({ length: count }, () => draw(pc));
}

test("Random gives Borland's numbers", () => {
  expect(draws(0, 5, (pc) => tp.random(pc, 0) + pc.randSeed)).toEqual([
    1, 134_775_814, 3_698_175_007, 870_078_620, 1_172_187_917,
  ]);
  expect(draws(0, 5, (pc) => tp.random(pc, 100))).toEqual([0, 3, 86, 20, 27]);
  expect(draws(0, 5, (pc) => tp.version6Random(pc, 100))).toEqual([0, 56, 29, 76, 86]);
  expect(draws(12_345, 8, (pc) => tp.random(pc, 1000))).toEqual([385, 289, 79, 553, 633, 341, 439, 79]);
  expect(draws(0, 4, (pc) => tp.random(pc).toFixed(10))).toEqual([
    "0.0000000002",
    "0.0313799395",
    "0.8610484672",
    "0.2025809651",
  ]);
  expect(draws(0, 3, (pc) => tp.coprocessorRandom(pc).toFixed(4))).toEqual(["0.5000", "0.5314", "0.3610"]);
});

test("the clock moves in steps of 55 ms, and Randomize takes it", () => {
  const pc = tp.createPc();
  tp.spend(pc, 54);
  expect(tp.getTime(pc).hundredths).toBe(0);
  tp.spend(pc, 1);
  expect(tp.getTime(pc).hundredths).toBe(5);
  tp.spend(pc, 3_723_400);
  const { hundredths, ...time } = tp.getTime(pc);
  tp.randomize(pc);
  expect([time, pc.randSeed]).toEqual([{ hour: 1, minute: 2, second: 3 }, 0x0300_0102 + (hundredths << 16)]);
});

test("numbers behave as Pascal's", () => {
  expect([0.5, 1.5, 2.5, -2.5, -0.4].map(tp.round)).toEqual([1, 2, 3, -3, 0]);
  expect([0.5, 1.5, 2.5, -2.5, 2.6].map(tp.roundToEven)).toEqual([0, 2, 2, -2, 3]);
  expect([tp.div(-7, 2), tp.odd(-7), tp.toWord(-2), tp.shr(-2, 1)]).toEqual([-3, true, 65_534, 32_767]);
  expect([32_767 + 1, 70_000, 300 * 300].map(tp.toInteger)).toEqual([-32_768, 4464, 24_464]);
});

test("a special key is two codes, and the queue holds 15 keys", () => {
  const pc = tp.createPc();
  const keys = [
    ["ArrowUp", ""],
    ["F1", ""],
    ["Enter", ""],
    ["ShiftLeft", ""],
    ["KeyH", "H"],
  ];
  for (const [code, text] of keys) tp.typeKey(pc, { code, text, repeat: false });
  expect(Array.from({ length: 7 }, () => tp.takeKey(pc))).toEqual([0, 72, 0, 59, 13, 72, undefined]);
  for (let key = 0; key < 20; key++) tp.typeKey(pc, { code: "KeyA", text: "a", repeat: true });
  expect(Array.from({ length: 20 }, () => tp.takeKey(pc)).filter(Boolean)).toHaveLength(15);
});

test("the mouse is centred and clamped, but its motion is not", () => {
  const pc = tp.createPc();
  tp.moveMouse(pc, 5, 5, 1);
  expect([tp.resetMouse(pc), tp.readMouse(pc)]).toEqual([2, { x: 320, y: 100, buttons: 0 }]);
  tp.setMousePosition(pc, 900, -5);
  expect([tp.readMouse(pc), tp.readMouseMotion(pc)]).toEqual([
    { x: 639, y: 0, buttons: 0 },
    { x: 0, y: 0 },
  ]);
  tp.moveMouse(pc, 1000, 16, 2);
  expect([tp.readMouse(pc), tp.readMouseMotion(pc)]).toEqual([
    { x: 639, y: 8, buttons: 2 },
    { x: 1000, y: 16 },
  ]);
  tp.setMouseRange(pc, { left: 0, top: 20, right: 99, bottom: 50 });
  expect(tp.readMouse(pc)).toMatchObject({ x: 99, y: 20 });
});
