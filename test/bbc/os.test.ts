import { describe, expect, test } from "vitest";
import {
  createBbc,
  escapeIsPending,
  isKeyDown,
  keyAt,
  keyNumber,
  osasci,
  osbyte,
  oscli,
  osrdch,
  osword,
  oswrch,
  passTime,
  playSound,
  setKeysDown,
  typeCharacter,
  vdu,
} from "../../src/machines/bbc/index.ts";

const BLOCK = 0x70;

function hold(bbc, legends, centiseconds = 4) {
  setKeysDown(bbc, legends.split(" ").map(keyNumber));
  passTime(bbc, centiseconds);
  setKeysDown(bbc, []);
  passTime(bbc, 1);
}

function typed(bbc) {
  const code = osrdch(bbc);
  return typeof code === "number" ? String.fromCharCode(code) + typed(bbc) : "";
}

function call(bbc, number, ...block) {
  bbc.memory.set(block, BLOCK);
  osword(bbc, number, BLOCK);
  return [...bbc.memory.subarray(BLOCK, BLOCK + 9)];
}

describe("the keyboard", () => {
  test.each(Object.entries({ A: 66, Z: 98, SPACE: 99, RETURN: 74, SHIFT: 1, f0: 33, f9: 120, ",": 103, RIGHT: 122 }))(
    "INKEY finds %s as -%i",
    (legend, n) => {
      const bbc = createBbc();
      expect(osbyte(bbc, 129, 256 - n, 255)).toMatchObject({ x: 0, y: 0, carry: false });
      setKeysDown(bbc, [keyNumber(legend)]);
      expect(osbyte(bbc, 129, 256 - n, 255)).toMatchObject({ x: 255, y: 255, carry: true });
      expect([isKeyDown(bbc, -n), isKeyDown(bbc, -n - 1)]).toEqual([true, false]);
      expect(osbyte(bbc, 121, 127 + n).x).toBeGreaterThan(127);
      expect(osbyte(bbc, 121, 0).x).toBe(n - 1);
      expect(osbyte(bbc, 122).x).toBe(legend === "SHIFT" ? 255 : n - 1);
    },
  );

  test("modern keys are found by their place", () => {
    const codes = [
      "KeyQ",
      "Digit7",
      "Numpad7",
      "ShiftRight",
      "ControlLeft",
      "ArrowLeft",
      "Quote",
      "F3",
      "F10",
      "CapsLock",
    ];
    expect(codes.map(keyAt)).toEqual(
      ["Q", "7", "7", "SHIFT", "CTRL", "LEFT", ":", "f3", "f0", "CAPSLOCK"].map(keyNumber),
    );
    expect(["AltLeft", "F12", ""].map(keyAt)).toEqual([undefined, undefined, undefined]);
  });

  test("shift, control and the locks choose the character", () => {
    const bbc = createBbc();
    for (const keys of ["A", "CAPSLOCK", "A", "SHIFT A", "SHIFT 2", "SHIFT ;", "SHIFT [", "CTRL G", "SHIFTLOCK", "1"])
      hold(bbc, keys);
    expect(typed(bbc)).toBe('AaA"+{\x07!');
  });

  test("a held key repeats after half a second, unless *FX 11 stops it", () => {
    const bbc = createBbc();
    hold(bbc, "A", 51);
    hold(bbc, "B", 60);
    oscli(bbc, "FX 11,0");
    hold(bbc, "C", 200);
    expect(typed(bbc)).toBe("ABBBC");
  });

  test("the buffer holds 31 characters, and says when it is full", () => {
    const bbc = createBbc();
    osbyte(bbc, 14, 1);
    for (let code = 64; code < 96; code++) osbyte(bbc, 138, 0, code);
    expect(osbyte(bbc, 128, 255, 255).x).toBe(31);
    expect(bbc.events).toEqual([{ number: 1, x: 0, y: 95 }]);
    expect(osbyte(bbc, 145, 0)).toMatchObject({ y: 64, carry: false });
    expect(osbyte(bbc, 15, 48).x).toBe(0);
    expect(osbyte(bbc, 145, 0).carry).toBe(true);
  });

  test("INKEY waits for a key or its time limit", () => {
    const bbc = createBbc();
    const inkey = () => osbyte(bbc, 129, 10, 0);
    expect(inkey()).toBeUndefined();
    passTime(bbc, 9);
    expect(inkey()).toBeUndefined();
    passTime(bbc, 1);
    expect(inkey()).toMatchObject({ y: 255, carry: true });
    expect(inkey()).toBeUndefined();
    hold(bbc, "Q");
    expect(inkey()).toMatchObject({ x: 81, y: 0, carry: false });
  });

  test("Escape interrupts, and acknowledging it flushes the keys and the sound", () => {
    const bbc = createBbc();
    playSound(bbc.sound, 1, -15, 0, 255);
    hold(bbc, "A");
    hold(bbc, "ESCAPE");
    expect(osbyte(bbc, 129, 10, 0)).toMatchObject({ y: 27, carry: true });
    expect([osbyte(bbc, 126).x, osbyte(bbc, 126).x]).toEqual([255, 0]);
    expect([typed(bbc), bbc.sound.registers[5]]).toEqual(["", 15]);
  });

  test.each([
    ["FX 229,1", "\x1b"],
    ["FX 200,1", ""],
    ["FX 14,6", ""],
  ])("after *%s, Escape does not interrupt", (command, characters) => {
    const bbc = createBbc();
    oscli(bbc, command);
    hold(bbc, "ESCAPE");
    expect([escapeIsPending(bbc), typed(bbc)]).toEqual([false, characters]);
  });

  test("function and cursor keys give what they have been set to", () => {
    const bbc = createBbc();
    oscli(bbc, "*key 1 RUN|M");
    for (const key of ["f1", "LEFT"]) hold(bbc, key);
    expect(typed(bbc)).toBe("RUN\r");
    oscli(bbc, "FX4,1");
    oscli(bbc, "FX 225 200");
    for (const key of ["f1", "COPY", "UP"]) hold(bbc, key);
    expect(typed(bbc)).toBe(String.fromCharCode(201, 135, 139));
  });

  test("a line is echoed and edited, and the bell rings past its end", () => {
    const bbc = createBbc();
    osbyte(bbc, 129, 50, 0); // A wait that is given up must not disturb the next.
    bbc.memory.set([0x00, 0x09, 4, 32, 126], BLOCK);
    for (const character of "XY\x15HEX\x7fNST") {
      expect(osword(bbc, 0, BLOCK)).toBeUndefined();
      typeCharacter(bbc, character.charCodeAt(0));
    }
    typeCharacter(bbc, 13);
    expect(osword(bbc, 0, BLOCK)).toMatchObject({ y: 4, carry: false });
    expect(String.fromCharCode(...bbc.memory.subarray(0x900, 0x905))).toBe("HENS\r");
    expect(String.fromCharCode(...bbc.memory.subarray(0x7c00, 0x7c05))).toBe("HENS ");
    expect(bbc.sound.channels[3].queue).toHaveLength(1);
  });
});

describe("time", () => {
  test("the clock counts centiseconds in five bytes", () => {
    const bbc = createBbc();
    call(bbc, 2, 250, 255, 255, 255, 1);
    passTime(bbc, 10);
    expect(call(bbc, 1).slice(0, 5)).toEqual([4, 0, 0, 0, 2]);
  });

  test("the interval timer gives an event as it passes 0", () => {
    const bbc = createBbc();
    expect([osbyte(bbc, 14, 5).x, osbyte(bbc, 14, 5).x > 0]).toEqual([0, true]);
    call(bbc, 4, 253, 255, 255, 255, 255);
    passTime(bbc, 2);
    expect(bbc.events).toEqual([]);
    passTime(bbc, 3);
    expect([bbc.events, call(bbc, 3).slice(0, 5)]).toEqual([[{ number: 5, x: 0, y: 0 }], [2, 0, 0, 0, 0]]);
  });

  test("*FX 19 waits for a sync, of which there are 50 a second", () => {
    const bbc = createBbc();
    osbyte(bbc, 14, 4);
    expect(oscli(bbc, "FX19")).toBe(false);
    passTime(bbc, 100);
    expect([oscli(bbc, "FX19"), bbc.events.length]).toEqual([true, 50]);
  });

  test("a sound queue that empties gives an event", () => {
    const bbc = createBbc();
    osbyte(bbc, 14, 0);
    playSound(bbc.sound, 2, -15, 0, 1);
    passTime(bbc, 20);
    expect(bbc.events).toEqual([{ number: 0, x: 6, y: 0 }]);
  });
});

describe("reading the screen", () => {
  test.each([0, 1, 2, 3, 5, 7])("characters can be read back in mode %i", (mode) => {
    const bbc = createBbc();
    vdu(bbc, 22, mode, 28, 2, 9, 12, 3, 17, 129, 17, 2, "g#£", 13);
    const read = [0, 1, 2].map((column) => {
      vdu(bbc, 31, column, 0);
      return osbyte(bbc, 135).x;
    });
    expect(read).toEqual([103, 35, 96]);
    expect([osbyte(bbc, 134), osbyte(bbc, 135).y, osbyte(bbc, 117).x]).toMatchObject([{ x: 2, y: 0 }, mode, 8]);
  });

  test("pixels, positions, palette and variables", () => {
    const bbc = createBbc();
    vdu(bbc, 22, 1, 18, 0, 2, 25, 4, 8, 0, 0, 0, 25, 69, 101, 0, 0, 1);
    expect(call(bbc, 9, 100, 0, 0, 1)[4]).toBe(2);
    expect(call(bbc, 13).slice(0, 8)).toEqual([8, 0, 0, 0, 100, 0, 0, 1]);
    call(bbc, 12, 2, 6, 0, 0, 0);
    expect(call(bbc, 11, 2, 9, 9, 9, 9).slice(0, 5)).toEqual([2, 6, 0, 0, 0]);
    expect([osbyte(bbc, 132).y, osbyte(bbc, 133, 6).y, osbyte(bbc, 160, 0x55).x]).toEqual([0x30, 0x60, 1]);
  });

  test("a letter that is redefined takes the page of the codes from 224, until OSBYTE 20 has made room", () => {
    const bbc = createBbc();
    const shape = [1, 2, 3, 4, 5, 6, 7, 8];
    const shapeOf = (code) => call(bbc, 10, code).slice(1);
    vdu(bbc, 23, 65, ...shape);
    expect(shapeOf(225)).toEqual(shape);
    expect(shapeOf(65)).toEqual(shape);
    osbyte(bbc, 20, 6);
    expect(shapeOf(65)).not.toEqual(shape);
    vdu(bbc, 23, 66, ...shape);
    expect([shapeOf(66), [...bbc.memory.subarray(0x1d10, 0x1d18)], osbyte(bbc, 131).y]).toEqual([shape, shape, 0x1f]);
    expect(shapeOf(226)).not.toEqual(shape);
  });

  test("paged mode waits for text that wraps, too", () => {
    const bbc = createBbc();
    vdu(bbc, 14);
    let characters = 0;
    while (characters < 4000 && oswrch(bbc, 65)) characters++;
    expect(characters).toBe(999);
  });

  test("OSBYTE 151 reaches the video hardware", () => {
    const bbc = createBbc();
    for (const command of ["FX 151,0,6", "FX 151,1,20", "FX 151,33,19"]) oscli(bbc, command);
    expect([bbc.screen.video.crtc[6], bbc.screen.video.palette[1]]).toEqual([20, 4]);
  });

  test("paged mode waits for SHIFT before it scrolls", () => {
    const bbc = createBbc();
    vdu(bbc, 14);
    let lines = 0;
    while (lines < 100 && osasci(bbc, 13)) lines++;
    expect([lines, bbc.screen.start]).toEqual([24, 0x7c00]);
    setKeysDown(bbc, [keyNumber("SHIFT")]);
    expect([oswrch(bbc, 10), bbc.screen.start]).toEqual([true, 0x7c28]);
  });
});

describe("commands and variables", () => {
  test("a variable becomes (old AND Y) XOR X", () => {
    const bbc = createBbc();
    expect([osbyte(bbc, 202, 0x10, 255).x, osbyte(bbc, 202, 0, 255).x, osbyte(bbc, 213, 0, 255).x]).toEqual([
      32, 48, 100,
    ]);
  });

  test("commands ignore case, spaces and stars, and may be shortened", () => {
    const bbc = createBbc();
    const flagAfter = (command) => oscli(bbc, command) && osbyte(bbc, 241, 0, 255).x;
    expect([" ** fx 1,5", "|FX 1,6 is a comment here", "DISC\r", "T.", "F.1 7"].map(flagAfter)).toEqual([
      5, 5, 5, 5, 7,
    ]);
  });

  test.each(["FLY", "FX", "FX 256", "FX 4,x", "FX 99"])("*%s is a bad command", (command) => {
    expect(() => oscli(createBbc(), command)).toThrow(expect.objectContaining({ number: 254, message: "Bad command" }));
  });

  test("other commands go to whoever can run them, and unknown calls say so", () => {
    const bbc = createBbc();
    const seen = [];
    oscli(bbc, "*LOAD Screen 3000", (command) => seen.push(command) > 0);
    expect([seen, osbyte(bbc, 99).known, osword(bbc, 99, BLOCK).known]).toEqual([["LOAD Screen 3000"], false, false]);
  });
});

test("a copy of the machine carries on by itself", () => {
  const bbc = createBbc();
  vdu(bbc, 22, 2, 7, 25, 5, 0);
  const copy = structuredClone(bbc);
  for (const machine of [bbc, copy]) vdu(machine, 2, 0, 2);
  expect(passTime(copy, 50)).toEqual(passTime(bbc, 50));
  expect(copy.memory.some(Boolean) && Buffer.from(copy.memory).equals(bbc.memory)).toBe(true);
});
