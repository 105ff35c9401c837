import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_INPUT } from "../../src/core/index.ts";
import * as tp from "../../src/machines/pc/index.ts";

const { keysOfButtons } = tp.controlsFor();
const HANDLER = 0x1234_0010;

function textPc(options) {
  const pc = tp.createPc(0, options);
  tp.textMode(pc, tp.CO80);
  return pc;
}

function call(pc, vector, given) {
  const registers = tp.createRegisters(given);
  return tp.intr(pc, vector, registers) && registers;
}

/** Holds keys for a time, and calls `onHandler` whenever the program's own handler is due. */
function hold(pc, held, ms = 10, onHandler = () => {}) {
  for (let left = ms; left > 0; left -= 10) {
    tp.feedInput(pc, { ...NO_INPUT, held }, keysOfButtons);
    for (let due = tp.takeInterrupt(pc); due; due = tp.takeInterrupt(pc)) onHandler(due);
    tp.finishTick(pc, 10);
  }
}

function keysRead(pc) {
  const codes = [];
  while (tp.hasKey(pc)) codes.push(tp.takeKey(pc));
  return codes;
}

test.each([
  ["ShiftLeft KeyA", [65]],
  ["ControlRight KeyC", [3]],
  ["AltLeft KeyX", [0, 45]],
  ["AltLeft Digit1", [0, 120]],
  ["ShiftRight F1", [0, 84]],
  ["ControlLeft F10", [0, 103]],
  ["AltRight F1", [0, 104]],
  ["ShiftLeft Tab", [0, 15]],
  ["ControlLeft ArrowLeft", [0, 115]],
  ["CapsLock KeyQ", [81]],
  ["Numpad8", [0, 72]],
])("%s gives %j", (chord, codes) => {
  const pc = textPc();
  hold(pc, chord.split(" "));
  hold(pc, []);
  expect([keysRead(pc), pc.memory[0x417] & 15]).toEqual([codes, 0]);
});

test("a held key repeats after half a second, or as the BIOS is told", () => {
  const pc = textPc();
  hold(pc, ["KeyA"], 1000);
  expect(keysRead(pc)).toHaveLength(7);
  call(pc, 0x16, { ax: 0x305 });
  hold(pc, ["KeyB"], 500);
  expect(keysRead(pc)).toHaveLength(9);
});

test("a keyboard handler sees every scan code, and ReadKey only what it passes on", () => {
  const pc = textPc();
  const old = tp.biosVectorAt(tp.getIntVec(pc, 9));
  const seen = [];
  const handler = () => {
    seen.push(tp.readPort(pc, 0x60));
    if (seen.at(-1) === 57) call(pc, old);
  };
  tp.setIntVec(pc, 9, HANDLER);
  for (const held of [["up"], ["space"], []]) hold(pc, held, 10, handler);
  expect([seen, keysRead(pc)]).toEqual([[0xe0, 72, 0xe0, 200, 57, 185], [32]]);
});

test("with its interrupt masked, the keyboard is polled; and equal head and tail empty the ring", () => {
  const pc = textPc();
  hold(pc, ["KeyA"]);
  hold(pc, []);
  pc.memory[0x41a] = pc.memory[0x41c];
  tp.writePort(pc, 0x21, 2);
  hold(pc, ["Escape"]);
  expect([0x64, 0x60, 0x64, 0x60].map((port) => tp.readPort(pc, port))).toEqual([0x1d, 1, 0x1c, 1]);
  expect(tp.hasKey(pc)).toBe(false);
});

test("the timer ticks 18.2 times a second, until it is given another divisor", () => {
  const pc = textPc();
  let calls = 0;
  tp.setIntVec(pc, 0x1c, HANDLER);
  hold(pc, [], 10_010, () => calls++);
  expect([calls, call(pc, 0x1a).dx]).toEqual([182, 182]);
  tp.writePort(pc, 0x43, 0x36);
  for (const byte of [1193 & 255, 1193 >> 8]) tp.writePort(pc, 0x40, byte);
  hold(pc, [], 110, () => calls++);
  expect(calls).toBe(282);
});

test("the speaker's ports sound as Sound does, and a handler that rewrites port 61h leaves a tone on", () => {
  const pc = textPc();
  for (const [port, byte] of [
    [0x43, 0xb6],
    [0x42, 0x97],
    [0x42, 0x0a],
    [0x61, 3],
    [0x61, 0],
  ])
    tp.writePort(pc, port, byte);
  tp.sound(pc, 440);
  tp.writePort(pc, 0x61, tp.readPort(pc, 0x61) | 0x80);
  expect(pc.speaker.map(({ value }) => value)).toEqual([2711, 0, 2711]);
});

test("sound cards, XMS, EMS and the joystick are absent", () => {
  const pc = textPc();
  expect([0x22a, 0x388, 0x201].map((port) => tp.readPort(pc, port))).toEqual([255, 255, 255]);
  expect([call(pc, 0x2f, { ax: 0x4300 }).ax, call(pc, 0x67, { ax: 0x4000 }).ax]).toEqual([0x4300, 0x4000]);
});

test("the BIOS and Crt share a cursor", () => {
  const pc = textPc();
  call(pc, 0x10, { ax: 0x200, dx: 0x10a });
  tp.write(pc, "here");
  call(pc, 0x10, { ax: 0x93d, bx: 7, cx: 3 });
  expect([tp.screenText(pc)[1], call(pc, 0x10, { ax: 0x300 }).dx]).toEqual(["          here===", 0x10e]);
});

test("DOS empties the ring once, then waits for a key", () => {
  const pc = textPc();
  hold(pc, ["KeyA"]);
  expect(call(pc, 0x21, { ax: 0xc07 })).toBe(false);
  hold(pc, ["KeyB"]);
  expect(call(pc, 0x21, { ax: 0xc07 }).ax).toBe(0xc62);
});

test("the date can be set, and rolls over at midnight", () => {
  const pc = textPc();
  tp.setDate(pc, 1996, 2, 28);
  tp.setDate(pc, 1997, 2, 29);
  tp.setTime(pc, 23, 59, 59, 0);
  expect(tp.getTime(pc)).toEqual({ hour: 23, minute: 59, second: 59, hundredths: 0 });
  tp.spend(pc, 2000);
  expect(tp.getDate(pc)).toEqual({ year: 1996, month: 2, day: 29, dayOfWeek: 4 });
});

test.each([
  [0x03, [200, 56]],
  [0x01, [400, 56]],
  [0x13, [402, 121]],
  [0x12, [201, 121]],
])("in mode %i the mouse reports a click in its own units, and calls a handler", (mode, place) => {
  const pc = textPc();
  tp.setVideoMode(pc, mode);
  expect(call(pc, 0x33).ax).toBe(0xffff);
  call(pc, 0x33, { ax: 0x0c, cx: 2, es: 0x1234, dx: 0x10 });
  tp.pointMouseAt(pc, 201, 121);
  const calls = [];
  for (const held of [["leftClick"], []]) hold(pc, held, 10, (due) => calls.push([due.address, due.registers.ax]));
  const { bx, cx, dx } = call(pc, 0x33, { ax: 5 });
  expect([bx, [cx, dx], calls]).toEqual([1, place, [[HANDLER, 2]]]);
});

test("the turtle draws a square, and wraps round its window", () => {
  const pc = tp.createPc();
  tp.graphColorMode(pc);
  for (let side = 0; side < 4; side++) {
    tp.forwd(pc, 10);
    tp.turnRight(pc, 90);
  }
  expect([tp.getDotColor(pc, 169, 90), tp.getDotColor(pc, 164, 95), tp.xCor(pc), tp.heading(pc)]).toEqual([3, 0, 0, 0]);
  tp.wrap(pc);
  tp.forwd(pc, 150);
  expect([tp.yCor(pc), tp.getDotColor(pc, 159, 199)]).toEqual([-50, 3]);
});

test("no call or write to a port breaks the machine or its display", () => {
  const word = fc.oneof(fc.nat(40), fc.nat(0xffff));
  const ax = fc.tuple(fc.nat(0x35), fc.nat(0x30)).map(([high, low]) => 256 * high + low);
  const registers = fc.record({ ax, bx: word, cx: fc.nat(300), dx: word, es: word, bp: word });
  const port = fc.oneof(fc.integer({ min: 0x3c0, max: 0x3da }), fc.integer({ min: 0x40, max: 0x43 }));
  const step = fc.oneof(
    fc.tuple(fc.constantFrom(0x10, 0x10, 0x16, 0x1a, 0x21, 0x33), registers).map((given) => (pc) => call(pc, ...given)),
    fc.tuple(port, fc.nat(24), fc.nat(255)).map(([at, index, value]) => (pc) => {
      tp.writePort(pc, at, index);
      tp.writePort(pc, at + 1, value);
    }),
  );
  const display = tp.createDisplay();
  fc.assert(
    fc.property(fc.constantFrom(3, 4, 0x0d, 0x13), fc.array(step, { minLength: 80, maxLength: 90 }), (mode, steps) => {
      const pc = textPc();
      tp.setVideoMode(pc, mode);
      pc.memory.fill("$".charCodeAt(0), 0x600, 0xa0000);
      for (const change of steps) change(pc);
      tp.writeLn(pc, "still here");
      const { width, height, pixels } = display(tp.withPointer(pc));
      return width > 0 && height > 0 && pixels.length === width * height;
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("VESA lists its modes, describes one, and refuses one that it lacks", () => {
  const pc = textPc();
  const buffer = { es: 0x2000, di: 0 };
  const wordAt = (offset) => new DataView(pc.memory.buffer).getUint16(0x2_0000 + offset, true);
  expect(call(pc, 0x10, { ax: 0x4f00, ...buffer }).ax).toBe(0x4f);
  expect(String.fromCharCode(...pc.memory.subarray(0x2_0000, 0x2_0004))).toBe("VESA");
  expect([0, 2, 12].map((skip) => wordAt(wordAt(14) + skip))).toEqual([0x100, 0x101, 0xffff]);
  call(pc, 0x10, { ax: 0x4f01, cx: 0x103, ...buffer });
  expect([4, 8, 16, 18, 20, 24].map(wordAt)).toEqual([64, 0xa000, 800, 800, 600, 0x0801]);
  call(pc, 0x10, { ax: 0x4f02, bx: 0x103 });
  expect(call(pc, 0x10, { ax: 0x4f02, bx: 0x112 }).ax).toBe(0x14f);
  expect(call(pc, 0x10, { ax: 0x4f03 }).bx).toBe(0x103);
});
