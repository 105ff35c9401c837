import { freeQueueBytes, stopChannel } from "../sound/queue.ts";
import { modeOf } from "../vdu/modes.ts";
import { characterAtCursor } from "../vdu/text.ts";
import { SECOND_FLASH_COLOUR, writePaletteRegister } from "../video/registers.ts";
import { inkey } from "./console.ts";
import { escapeIsPending, flushKeyboard, insertCharacter, isKeyDown, setEscape, typeCharacter } from "./keyboard.ts";
import {
  ANALOGUE_CHANNELS,
  type Bbc,
  BbcError,
  CURSOR_KEYS,
  ESCAPE_KEEPS_BUFFERS,
  FIRST_FLASH_FRAMES,
  FLASH_COUNTDOWN,
  LOWEST_FREE_PAGE,
  REPEAT_DELAY,
  REPEAT_PERIOD,
  SECOND_FLASH_FRAMES,
  TAPE_PAGE,
} from "./machine.ts";
import { FIRST_SOUND_BUFFER } from "./time.ts";
import { vduStatus, vduVariables } from "./vdu-variables.ts";

/** The registers after an OSBYTE or OSWORD. */
export interface CallResult {
  readonly x: number;
  readonly y: number;
  readonly carry: boolean;
  /** False if the library has no such call, so that the caller can say what a program needs. */
  readonly known: boolean;
}

/** Gives the registers that it changes, or `undefined` to wait. */
type Call = (bbc: Bbc, x: number, y: number) => Partial<CallResult> | undefined;

const FIRST_VARIABLE = 166;
const FIRST_SOUND_VARIABLE = 210;
const USER_FLAG = 241;
const FIRST_SCANNED_KEY = 16;
const HARDWARE_PAGE = 0xfe00;

const word = (value: number): Partial<CallResult> => ({ x: value & 255, y: (value >> 8) & 255 });

/** A call that returns nothing. */
const doing =
  (action: (bbc: Bbc, x: number, y: number) => void): Call =>
  (bbc, x, y) => {
    action(bbc, x, y);
    return {};
  };

function changeVariable(bbc: Bbc, number: number, xor: number, and = 0): Partial<CallResult> {
  const place = (of: number): [number[] | Uint8Array, number] =>
    of - FIRST_SOUND_VARIABLE in bbc.sound.settings
      ? [bbc.sound.settings, of - FIRST_SOUND_VARIABLE]
      : [bbc.variables, of];
  const [store, at] = place(number);
  const [nextStore, next] = place((number + 1) & 255);
  const old = store[at];
  store[at] = (old & and) ^ xor;
  return { x: old, y: nextStore[next] };
}

/** Setting either flash time shows that colour at once. */
function setFlashTime(bbc: Bbc, variable: number, frames: number): Partial<CallResult> {
  const { video } = bbc.screen;
  video.control = (video.control & ~SECOND_FLASH_COLOUR) | +(variable === SECOND_FLASH_FRAMES);
  bbc.variables[FLASH_COUNTDOWN] = frames;
  return changeVariable(bbc, variable, frames);
}

function switchEvent(bbc: Bbc, event: number, on: boolean): Partial<CallResult> {
  const bit = event < 10 ? 1 << event : 0;
  const was = bbc.enabledEvents & bit;
  bbc.enabledEvents = on ? bbc.enabledEvents | bit : bbc.enabledEvents & ~bit;
  return { x: was ? 14 : 0 };
}

const isSoundBuffer = (buffer: number): boolean => buffer >> 2 === 1;

function flushBuffer(bbc: Bbc, buffer: number): void {
  if (buffer === 0) flushKeyboard(bbc);
  else if (isSoundBuffer(buffer)) stopChannel(bbc.sound, buffer - FIRST_SOUND_BUFFER);
}

function flushAll(bbc: Bbc): void {
  for (let buffer = 7; buffer >= 0; buffer--) flushBuffer(bbc, buffer);
}

const scanKeys = ({ keyboard }: Bbc, from: number): Partial<CallResult> => ({
  x: Math.min(255, ...keyboard.down.filter((key) => key >= from)),
});

function adval(bbc: Bbc, x: number): Partial<CallResult> {
  const buffer = 255 - x;
  if (x === 0) return { x: bbc.joystick.buttons, y: bbc.variables[ANALOGUE_CHANNELS] };
  if (isSoundBuffer(buffer)) return word(freeQueueBytes(bbc.sound, buffer - FIRST_SOUND_BUFFER));
  return word(buffer === 0 ? bbc.keyboard.buffer.length : (bbc.joystick.axes[x - 1] ?? 0));
}

function awaitKey(bbc: Bbc, centiseconds: number): Partial<CallResult> | undefined {
  const key = inkey(bbc, centiseconds);
  if (typeof key === "number") return { x: key, y: 0 };
  return key && { y: key === "escape" ? 27 : 255, carry: true };
}

/** With X = 0 a negative INKEY asks which machine it is, and a Model B answers as if for a key that is down. */
const readKey: Call = (bbc, x, y) =>
  y < 0x80 ? awaitKey(bbc, x | (y << 8)) : word(x === 0 || isKeyDown(bbc, 255 - x) ? -1 : 0);

const awaitSync: Call = (bbc) => {
  bbc.waiting.frame ??= bbc.screen.video.frames;
  if (bbc.waiting.frame === bbc.screen.video.frames) return undefined;
  bbc.waiting.frame = undefined;
  return {};
};

function acknowledgeEscape(bbc: Bbc): Partial<CallResult> {
  const was = escapeIsPending(bbc);
  setEscape(bbc, false);
  if (was && !bbc.variables[ESCAPE_KEEPS_BUFFERS]) flushAll(bbc);
  return { x: was ? 255 : 0 };
}

function takeFromBuffer({ keyboard }: Bbc, buffer: number): Partial<CallResult> {
  const byte = buffer === 0 ? keyboard.buffer.shift() : undefined;
  return byte === undefined ? { carry: true } : { y: byte };
}

/** The library has the 6845 and the video ULA. Any other register only remembers what it was given. */
function writeHardware({ memory, screen: { video } }: Bbc, offset: number, byte: number): void {
  memory[HARDWARE_PAGE + offset] = byte;
  if (offset === 0x01) video.crtc[memory[HARDWARE_PAGE] & 31] = byte;
  else if (offset === 0x20) video.control = byte;
  else if (offset === 0x21) writePaletteRegister(video, byte);
}

function osVersion(_: Bbc, x: number): Partial<CallResult> {
  if (x === 0) throw new BbcError(247, "OS 1.20");
  return { x: 1 };
}

function vduVariable({ screen }: Bbc, x: number): Partial<CallResult> {
  const page = vduVariables(screen);
  return { x: page[x], y: page[x + 1] };
}

/** Calls about the serial port, printer, lamps, cassette motor, speech and television, none of which is here. */
const WITHOUT_EFFECT = [2, 3, 5, 6, 7, 8, 17, 118, 119, 120, 123, 137, 139, 141, 143, 144, 156, 157, 158, 159];

/** Every other call that gives carry no meaning happens to leave it set, and there are programs that rely on that. */
const CLEAR_CARRY = [4, 9, 10, 13, 14, 21, 118, 124, 126, 129, 135, 145, 153];

const CALLS: Readonly<Record<number, Call>> = {
  0: osVersion,
  1: (bbc, x, y) => changeVariable(bbc, USER_FLAG, x, y),
  4: (bbc, x) => changeVariable(bbc, CURSOR_KEYS, x),
  9: (bbc, x) => setFlashTime(bbc, FIRST_FLASH_FRAMES, x),
  10: (bbc, x) => setFlashTime(bbc, SECOND_FLASH_FRAMES, x),
  11: (bbc, x) => changeVariable(bbc, REPEAT_DELAY, x),
  12(bbc, x) {
    if (x === 0) bbc.variables[REPEAT_DELAY] = 50; // 0 restores both defaults.
    return changeVariable(bbc, REPEAT_PERIOD, x || 8);
  },
  13: (bbc, x) => switchEvent(bbc, x, false),
  14: (bbc, x) => switchEvent(bbc, x, true),
  15: doing((bbc, x) => (x ? flushKeyboard(bbc) : flushAll(bbc))),
  16: (bbc, x) => changeVariable(bbc, ANALOGUE_CHANNELS, Math.min(x, 4)),
  18: doing(({ keyboard }) => keyboard.functionKeys.splice(0)),
  19: awaitSync,
  20: doing(({ screen }, x) => Object.assign(screen, { fontExplosion: Math.min(x, 6) })),
  21: doing(flushBuffer),
  117: ({ screen }) => ({ x: vduStatus(screen) }),
  121: (bbc, x) => (x < 128 ? scanKeys(bbc, x) : { x: isKeyDown(bbc, x - 128) ? x : x - 128 }),
  122: (bbc) => scanKeys(bbc, FIRST_SCANNED_KEY),
  124: doing((bbc) => setEscape(bbc, false)),
  125: doing((bbc) => setEscape(bbc, true)),
  126: acknowledgeEscape,
  128: adval,
  129: readKey,
  130: () => word(0xffff),
  131: ({ variables }) => word(variables[LOWEST_FREE_PAGE] << 8),
  132: ({ screen }) => word(screen.mode.base),
  133: (_, x) => word(modeOf(x).base),
  134: ({ screen: { textCursor, textWindow } }) => ({
    x: textCursor.x - textWindow.left,
    y: textCursor.y - textWindow.top,
  }),
  135: ({ screen }) => ({ x: characterAtCursor(screen), y: screen.mode.number }),
  138: (bbc, x, y) => ({ carry: x === 0 && !insertCharacter(bbc, y) }),
  140: doing((bbc) => changeVariable(bbc, LOWEST_FREE_PAGE, TAPE_PAGE)),
  145: takeFromBuffer,
  150: ({ memory }, x) => ({ y: memory[HARDWARE_PAGE + x] }),
  151: doing(writeHardware),
  152: ({ keyboard }, x) => ({ carry: x > 0 || !keyboard.buffer.length }),
  153: doing((bbc, x, y) => x || typeCharacter(bbc, y)),
  154: doing(({ screen }, x) => Object.assign(screen.video, { control: x })),
  155: doing(({ screen }, x) => writePaletteRegister(screen.video, x ^ 7)),
  160: vduVariable,
};

/** OSBYTE, or *FX. Returns `undefined` where the real call would wait: let time pass, and call again. */
export function osbyte(bbc: Bbc, a: number, x = 0, y = 0): CallResult | undefined {
  const before = { x: x & 255, y: y & 255, carry: !CLEAR_CARRY.includes(a), known: true };
  const call: Call = a >= FIRST_VARIABLE ? () => changeVariable(bbc, a, before.x, before.y) : CALLS[a];
  const changed = call ? call(bbc, before.x, before.y) : { known: WITHOUT_EFFECT.includes(a) };
  return changed && { ...before, ...changed };
}
