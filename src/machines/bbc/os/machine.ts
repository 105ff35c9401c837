import { createSound, type Sound } from "../sound/state.ts";
import { createScreen } from "../vdu/screen.ts";
import type { Screen } from "../vdu/state.ts";

/** An enabled event that has happened, with the registers that its routine would be given. */
export interface OsEvent {
  readonly number: number;
  readonly x: number;
  readonly y: number;
}

export interface Keyboard {
  /** Key numbers. */
  down: number[];
  /** The key that will next put a character in the buffer, and the centiseconds until it does. */
  repeating: number | null;
  countdown: number;
  hasTyped: boolean;
  /** What is left to read of a function key's string. */
  expansion: number[];
}

/** A Model B as its operating system presents it. It is plain data, which `structuredClone` can copy. */
export interface Bbc {
  readonly memory: Uint8Array;
  readonly screen: Screen;
  readonly sound: Sound;
  readonly keyboard: Keyboard;
  /** Those of OSBYTE 166 to 255, by call number. The five for sound are in `sound.settings`. */
  readonly variables: Uint8Array;
  /** Centiseconds since power-on; no program can change it. */
  uptime: number;
  /** TIME and the interval timer, in centiseconds, 40 bits each. */
  clock: number;
  intervalTimer: number;
  /** For whoever runs the program to take and act on. */
  events: OsEvent[];
  /** Four axes from 0 to 65520, and a bit for each fire button. */
  readonly joystick: { axes: number[]; buttons: number };
  /** Where each call that is waiting has got to: INKEY's last moment, the frame of a wait for sync, and a line's length. */
  readonly waiting: { until?: number; frame?: number; length?: number };
}

// The variables that the library itself acts on.
export const FIRST_FONT_PAGE = 179;
export const LOWEST_FREE_PAGE = 180;
export const FONT_EXPLOSION = 182;
export const ANALOGUE_CHANNELS = 189;
export const FLASH_COUNTDOWN = 193;
export const SECOND_FLASH_FRAMES = 194;
export const FIRST_FLASH_FRAMES = 195;
export const REPEAT_DELAY = 196;
export const REPEAT_PERIOD = 197;
export const ESCAPE_DISABLED = 200;
export const KEYBOARD_DISABLED = 201;
export const KEYBOARD_STATUS = 202;
export const TAB_CHARACTER = 219;
export const ESCAPE_CHARACTER = 220;
export const HIGH_CODE_BASE = 221;
export const FUNCTION_KEY_BASE = 225;
export const ESCAPE_IS_ORDINARY = 229;
export const ESCAPE_KEEPS_BUFFERS = 230;
export const OUTPUT_STREAMS = 236;
export const CURSOR_KEYS = 237;

const DISC_PAGE = 0x19;

const POWER_ON: Readonly<Record<number, number>> = {
  [FIRST_FONT_PAGE]: DISC_PAGE,
  [LOWEST_FREE_PAGE]: DISC_PAGE,
  [ANALOGUE_CHANNELS]: 4,
  [FLASH_COUNTDOWN]: 25,
  [SECOND_FLASH_FRAMES]: 25,
  [FIRST_FLASH_FRAMES]: 25,
  [REPEAT_DELAY]: 50,
  [REPEAT_PERIOD]: 8,
  [KEYBOARD_STATUS]: 0x20,
  [TAB_CHARACTER]: 9,
  [ESCAPE_CHARACTER]: 27,
  [HIGH_CODE_BASE]: 1,
  [HIGH_CODE_BASE + 1]: 0xd0,
  [HIGH_CODE_BASE + 2]: 0xe0,
  [HIGH_CODE_BASE + 3]: 0xf0,
  [FUNCTION_KEY_BASE]: 1,
  [FUNCTION_KEY_BASE + 1]: 128, // With SHIFT.
  [FUNCTION_KEY_BASE + 2]: 144, // With CTRL.
};

export const powerOnVariables = (): Uint8Array =>
  Uint8Array.from({ length: 256 }, (_, number) => POWER_ON[number] ?? 0);

/** A machine just switched on, in mode 7. `memory` is its 64 KiB address space. */
export const createBbc = (memory: Uint8Array = new Uint8Array(0x10000)): Bbc => ({
  memory,
  screen: createScreen(7, memory),
  sound: createSound(),
  keyboard: { down: [], repeating: null, countdown: 0, hasTyped: false, expansion: [] },
  variables: powerOnVariables(),
  uptime: 0,
  clock: 0,
  intervalTimer: 0,
  events: [],
  joystick: { axes: [0x8000, 0x8000, 0x8000, 0x8000], buttons: 0 },
  waiting: {},
});

/** An error as the operating system reports it through BRKV. */
export class BbcError extends Error {
  readonly number: number;

  constructor(number: number, message: string) {
    super(message);
    this.number = number;
  }
}
