import { freeQueueBytes, stopChannel } from "../sound/queue.ts";
import { explodeFont } from "../vdu/characters.ts";
import { PARAMETER_BYTES } from "../vdu/driver.ts";
import { modeOf } from "../vdu/modes.ts";
import { TELEVISION } from "../vdu/screen.ts";
import { characterAtCursor } from "../vdu/text.ts";
import { SECOND_FLASH_COLOUR, writePaletteRegister } from "../video/registers.ts";
import {
  bytesIn,
  emptyBuffer,
  FIRST_SOUND_BUFFER,
  isInputBuffer,
  isSoundBuffer,
  KEYBOARD_BUFFER,
  peekByte,
  removeByte,
  roomIn,
} from "./buffers.ts";
import { inkey } from "./console.ts";
import { EVENT_FLAGS, EVENTS } from "./events.ts";
import { clearFunctionKeys } from "./function-keys.ts";
import {
  CTRL,
  escapeIsPending,
  flushKeyboard,
  insertCharacter,
  isKeyDown,
  setEscape,
  typeCharacter,
} from "./keyboard.ts";
import {
  ANALOGUE_CHANNELS,
  type Bbc,
  BbcError,
  CURSOR_KEYS,
  ESCAPE_KEEPS_BUFFERS,
  FIRST_FLASH_FRAMES,
  FIRST_FONT_PAGE,
  FLASH_COUNTDOWN,
  FONT_EXPLOSION,
  LOWEST_FREE_PAGE,
  OUTPUT_STREAMS,
  REPEAT_DELAY,
  REPEAT_PERIOD,
  SECOND_FLASH_FRAMES,
} from "./machine.ts";
import { putVduVariables, vduStatus } from "./vdu-variables.ts";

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
const INPUT_STREAM = 177;
const USER_FLAG = 241;
const PRINTER_TYPE = 245;
const PRINTER_IGNORES = 246;
const FIRST_SCANNED_KEY = 16;
const LAST_CONVERTED = 0x2be;
const HARDWARE_PAGE = 0xfe00;

const word = (value: number): Partial<CallResult> => ({ x: value & 255, y: (value >> 8) & 255 });

/** A call that returns nothing. */
/* @__NO_SIDE_EFFECTS__ */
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
  store[at] = bbc.variables[number] = (old & and) ^ xor;
  return { x: old, y: nextStore[next] };
}

/** Setting either flash time shows that colour at once. */
function setFlashTime(bbc: Bbc, variable: number, frames: number): Partial<CallResult> {
  const { video } = bbc.screen;
  video.control = (video.control & ~SECOND_FLASH_COLOUR) | +(variable === SECOND_FLASH_FRAMES);
  bbc.variables[FLASH_COUNTDOWN] = frames;
  return changeVariable(bbc, variable, frames);
}

function switchEvent({ memory }: Bbc, event: number, flag: number): Partial<CallResult> {
  if (event >= EVENTS) return {};
  const was = memory[EVENT_FLAGS + event];
  memory[EVENT_FLAGS + event] = flag;
  return { x: was, y: was };
}

function explode(bbc: Bbc, x: number): Partial<CallResult> {
  const { variables } = bbc;
  variables[FONT_EXPLOSION] = Math.min(x, 6);
  variables[LOWEST_FREE_PAGE] = variables[FIRST_FONT_PAGE] + variables[FONT_EXPLOSION];
  explodeFont(bbc.screen, variables[FONT_EXPLOSION], variables[FIRST_FONT_PAGE]);
  return { x: 255, y: variables[LOWEST_FREE_PAGE] };
}

function setTelevision({ memory }: Bbc, x: number, y: number): Partial<CallResult> {
  const old = { x: memory[TELEVISION], y: memory[TELEVISION + 1] };
  memory.set([x, y & 1], TELEVISION);
  return old;
}

/** A variable that counts what is left of a list. Setting it to 0 gives the rest up. */
function changeCount(list: number[], count: number, xor: number, and: number): Partial<CallResult> {
  if (!((count & and) ^ xor)) list.length = 0;
  return { x: count & 255 };
}

function changeLinesOnPage({ screen }: Bbc, xor: number, and: number): Partial<CallResult> {
  const old = screen.linesOnPage & 255;
  screen.linesOnPage = (old & and) ^ xor;
  return { x: old };
}

function flushBuffer(bbc: Bbc, buffer: number): void {
  if (buffer === KEYBOARD_BUFFER) flushKeyboard(bbc);
  else if (isSoundBuffer(buffer)) stopChannel(bbc.sound, buffer - FIRST_SOUND_BUFFER);
  else emptyBuffer(bbc, buffer);
}

function flushAll(bbc: Bbc): void {
  for (let buffer = 7; buffer >= 0; buffer--) flushBuffer(bbc, buffer);
}

const scanKeys = ({ keyboard }: Bbc, from: number): Partial<CallResult> => ({
  x: Math.min(255, ...keyboard.down.filter((key) => key >= from)),
  y: 0xee,
});

function adval(bbc: Bbc, x: number): Partial<CallResult> {
  const buffer = 255 - x;
  if (x === 0)
    return { x: bbc.joystick.buttons, y: bbc.memory[LAST_CONVERTED] || bbc.variables[ANALOGUE_CHANNELS], carry: true };
  if (isSoundBuffer(buffer)) return word(freeQueueBytes(bbc.sound, buffer - FIRST_SOUND_BUFFER));
  if (x >= 128) return word((isInputBuffer(buffer) ? bytesIn : roomIn)(bbc, buffer));
  return word(bbc.joystick.axes[x - 1] ?? 0);
}

function awaitKey(bbc: Bbc, centiseconds: number): Partial<CallResult> | undefined {
  const key = inkey(bbc, centiseconds);
  if (typeof key === "number") return { x: key, y: 0 };
  return key && { y: key === "escape" ? 27 : 255, carry: true };
}

/** With X = 0 a negative INKEY asks which machine it is, and a Model B answers as if for a key that is down. */
const readKey: Call = (bbc, x, y) => {
  if (y < 0x80) return awaitKey(bbc, x | (y << 8));
  return x === 0 || isKeyDown(bbc, 255 - x) ? { x: 255, y: 255, carry: true } : { x: 0, y: 0 };
};

/** Programs use what it leaves in X as the buffer's number for OSBYTE 138. */
const flush: Call = (bbc, x) => {
  if (x) flushKeyboard(bbc);
  else flushAll(bbc);
  return { x: x ? 0 : 255, y: 0, carry: !x };
};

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

const bufferByte = (byte?: number): Partial<CallResult> => (byte === undefined ? { carry: true } : { y: byte });

function examineBuffer(bbc: Bbc, buffer: number): Partial<CallResult> {
  if (!isSoundBuffer(buffer)) return bufferByte(peekByte(bbc, buffer));
  return { carry: !bbc.sound.channels[buffer - FIRST_SOUND_BUFFER].queue.length };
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
  const page = putVduVariables(new Uint8Array(257), screen);
  return { x: page[x], y: page[x + 1] };
}

/** These end by offering something to each sideways ROM in turn, and X has counted them down. */
const askSidewaysRoms: Call = () => ({ x: 255 });

/** Calls about the serial port, printer, lamps, cassette motor, filing systems and speech, none of which is here. */
const WITHOUT_EFFECT = [7, 8, 120, 123, 137, 139, 156, 157, 158, 159];

/** Every other call that gives carry no meaning happens to leave it set, and there are programs that rely on that. */
const CLEAR_CARRY = [3, 4, 7, 8, 9, 13, 14, 21, 118, 124, 125, 126, 128, 129, 135, 139, 140, 141, 145, 152, 153];

/** A tiny page takes only some rows. Terser drops the rest if each is a plain number and a value, not a method. */
export const OSBYTES: Readonly<Record<number, Call>> = {
  0: osVersion,
  1: (bbc, x, y) => changeVariable(bbc, USER_FLAG, x, y),
  2: (bbc, x) => changeVariable(bbc, INPUT_STREAM, x & 1),
  3: (bbc, x) => changeVariable(bbc, OUTPUT_STREAMS, x),
  4: (bbc, x) => changeVariable(bbc, CURSOR_KEYS, x),
  5: (bbc, x) => changeVariable(bbc, PRINTER_TYPE, x),
  6: (bbc, x) => changeVariable(bbc, PRINTER_IGNORES, x),
  9: (bbc, x) => setFlashTime(bbc, FIRST_FLASH_FRAMES, x),
  10: (bbc, x) => setFlashTime(bbc, SECOND_FLASH_FRAMES, x),
  11: (bbc, x) => changeVariable(bbc, REPEAT_DELAY, x),
  12: (bbc, x) => {
    if (x === 0) bbc.variables[REPEAT_DELAY] = 50; // 0 restores both defaults.
    return changeVariable(bbc, REPEAT_PERIOD, x || 8);
  },
  13: (bbc, x) => switchEvent(bbc, x, 0),
  14: (bbc, x) => switchEvent(bbc, x, 14),
  15: flush,
  16: (bbc, x) => changeVariable(bbc, ANALOGUE_CHANNELS, Math.min(x, 4)),
  17: doing(({ memory }, x) => memory.set([x], LAST_CONVERTED)),
  18: (bbc) => {
    clearFunctionKeys(bbc);
    return { x: 0, y: 0 };
  },
  19: awaitSync,
  20: explode,
  21: doing(flushBuffer),
  117: ({ screen }) => ({ x: vduStatus(screen) }),
  118: (bbc) => ({ x: isKeyDown(bbc, CTRL) ? 0x81 : 1, y: 0x7f }),
  119: askSidewaysRoms,
  121: (bbc, x) => (x < 128 ? scanKeys(bbc, x) : { x: isKeyDown(bbc, x - 128) ? x : x - 128, y: 0x7f }),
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
  138: (bbc, x, y) => ({ carry: !insertCharacter(bbc, y, x) }),
  140: askSidewaysRoms,
  141: askSidewaysRoms,
  143: askSidewaysRoms,
  144: setTelevision,
  145: (bbc, x) => bufferByte(removeByte(bbc, x)),
  150: ({ memory }, x) => ({ y: memory[HARDWARE_PAGE + x] }),
  151: doing(writeHardware),
  152: examineBuffer,
  153: doing((bbc, x, y) => (x ? insertCharacter(bbc, y, x) : typeCharacter(bbc, y))),
  154: doing(({ screen }, x) => Object.assign(screen.video, { control: x })),
  155: doing(({ screen }, x) => writePaletteRegister(screen.video, x ^ 7)),
  160: vduVariable,
  // How much is left of a function key's string, the lines of paged mode, and what is left of a VDU code's parameters.
  216: ({ keyboard: { expansion } }, x, y) => changeCount(expansion, expansion.length, x, y),
  217: changeLinesOnPage,
  218: ({ screen: { pending } }, x, y) =>
    changeCount(pending, pending.length && pending.length - 1 - PARAMETER_BYTES[pending[0]], x, y),
};

/** Makes an OSBYTE, given its row of `OSBYTES`. Those of the variables have none. */
export function osbyteBy(call: Call | undefined, bbc: Bbc, a: number, x: number, y: number): CallResult | undefined {
  let changed: ReturnType<Call>;
  if (call) changed = call(bbc, x & 255, y & 255);
  else changed = a >= FIRST_VARIABLE ? changeVariable(bbc, a, x & 255, y & 255) : { known: WITHOUT_EFFECT.includes(a) };
  return (
    changed && {
      x: changed.x ?? x & 255,
      y: changed.y ?? y & 255,
      carry: changed.carry ?? !CLEAR_CARRY.includes(a),
      known: changed.known ?? true,
    }
  );
}

/** OSBYTE, or *FX. Returns `undefined` where the real call would wait: let time pass, and call again. */
export const osbyte = (bbc: Bbc, a: number, x = 0, y = 0): CallResult | undefined => osbyteBy(OSBYTES[a], bbc, a, x, y);
