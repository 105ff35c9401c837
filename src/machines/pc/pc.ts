import type { SoundWrite } from "../../core/sound.ts";
import { type Cga, createCga } from "./cga.ts";
import { heightOf, maxColourOf, type Page, type Surface, widthOf } from "./surface.ts";
import type { Vga } from "./video/vga.ts";

export interface Point {
  x: number;
  y: number;
}

/** A rectangle that includes both corners. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What the Graph unit remembers between calls. */
export interface GraphState {
  colour: number;
  background: number;
  fillStyle: number;
  /** Eight rows of eight bits. */
  fillPattern: readonly number[];
  fillColour: number;
  /** The last rows given to `setFillPattern`. */
  ownPattern?: readonly number[];
  lineStyle: number;
  /** Sixteen bits, the top one first. */
  linePattern: number;
  thick: boolean;
  xor: boolean;
  viewport: Box;
  clip: boolean;
  /** The current point, within the viewport. */
  at: Point;
  /** `scale` is from `setUserCharSize`: across and down. */
  text: { font: number; direction: number; size: number; scale?: Point };
  /** A pixel's width to its height, per 10,000, where it is not the CGA's. */
  aspect?: number;
  justify: { horizontal: number; vertical: number };
  arc?: { centre: Point; start: Point; end: Point };
  error: number;
}

/** What the Crt unit remembers. Columns and rows count from 1, and the cursor's from the window's corner. */
interface CrtState {
  column: number;
  row: number;
  /** `TextAttr`: the colour in bits 0 to 3, the background in 4 to 6, and blinking in 7. */
  attribute: number;
  window: Box;
  /** `DirectVideo`: text goes straight to text memory, so that an EGA or VGA graphics mode does not show it. */
  direct?: boolean;
}

export interface MouseState extends Point {
  /** Bit 0 is the left button and bit 1 the right. */
  buttons: number;
  range: Box;
  /** Counts since the program last asked. */
  motion: Point;
  /** The same for each button. */
  presses: number[];
  releases: number[];
  /** How many calls of `showMouse` it would take to show the pointer. */
  hidden: number;
  /** Whether the program has called the driver through its interrupt. */
  used?: boolean;
  /** Where each button last went down, and came up. */
  pressedAt?: Point[];
  releasedAt?: Point[];
  /** The program's own pointer: sixteen rows that are ANDed with the screen, then sixteen that are XORed. */
  shape?: { hotSpot: Point; masks: number[] };
  /** The same two masks, for a text cell. */
  textMasks?: [and: number, xor: number];
  /** A routine to call for the events in `mask`, and those that it has yet to hear of. */
  handler?: { address: number; mask: number; events: number };
}

export interface TimerChannel {
  divisor: number;
  /** Which bytes are read and written: 1 the low, 2 the high, 3 both. */
  access: number;
  mode: number;
  startMs: number;
  lowByte?: number;
  /** What is left of a latched count. */
  unread: number[];
}

export interface TimerState {
  channels: TimerChannel[];
  nextTickMs: number;
  /** Port 61h: bit 0 runs channel 2, and bit 1 connects the speaker. */
  speakerBits: number;
}

/** A byte from the keyboard, with what the player's own layout types there, if that is known. */
export interface KeyEvent {
  scan: number;
  character?: number;
}

interface KeyboardState {
  /** As in `KeyboardEvent.code`. */
  down: string[];
  waiting: KeyEvent[];
  /** What port 60h holds. */
  last: KeyEvent;
  /** Only the last key pressed repeats. */
  repeating?: { code: string; event: KeyEvent; atMs: number };
  delayMs: number;
  repeatMs: number;
  /** The code that follows the 0 of a special key. */
  secondCode?: number;
  /** DOS has emptied the ring for a call that is still waiting for its key. */
  flushed?: boolean;
  /** What has been typed of a line. */
  line: number[];
  /** How long it may be, while the program is waiting for one. */
  lineLimit?: number;
}

/** Graph3's window, colour table, pattern and turtle. */
interface Graph3State {
  window?: Box;
  colourTable?: readonly number[];
  pattern?: readonly number[];
  turtle?: Turtle;
}

/** Its place counts from the middle of its window, upward, and its heading clockwise from north. */
export interface Turtle extends Point {
  heading: number;
  penDown: boolean;
  colour: number;
  shown: boolean;
  wraps: boolean;
  delayMs: number;
}

/** The least that Graph, Crt and the speaker need. A page that uses no more carries no VGA, BIOS or further fonts. */
export interface CgaPc extends Partial<VgaParts> {
  readonly cga: Cga;
  graph: GraphState;
  crt: CrtState;
  mouse: MouseState;
  randSeed: number;
  /** The virtual clock: the time at which this tick began, and how much of the tick has been spent. */
  clockMs: number;
  spentMs: number;
  /** What this tick has told the speaker. */
  speaker: SoundWrite[];
  /** In an EGA or VGA graphics mode, the page that is drawn on. */
  page?: Page;
  /** Between `initGraph` and `closeGraph`, Graph's driver and its mode. */
  driver?: { number: number; mode: number };
  graph3?: Graph3State;
  /** How much more a straight-line program may do before it is taken to be in a loop that never waits. */
  callsLeft?: number;
}

interface VgaParts {
  /** All that real mode can address. The CGA's memory, and mode 13h's, are views of it. */
  readonly memory: Uint8Array<ArrayBuffer>;
  vga: Vga;
  readonly card: "cga" | "vga";
  /** Instructions a millisecond. */
  speed: number;
  /** The code page's 256 characters. */
  readonly characters: string;
  /** The date and time when the virtual clock was 0, from the start of 1980. */
  startTimeMs: number;
  timer: TimerState;
  keyboard: KeyboardState;
  /** `mask` is port 21h, and `raised` holds vectors that the BIOS is about to call. */
  interrupts: { enabled: boolean; mask: number; raised: number[] };
}

/** A whole PC, as plain data. */
export type Pc = CgaPc & VgaParts;

const WHITE = 15;

export const surfaceOf = (pc: CgaPc): Surface => pc.page ?? pc.cga;

/** Of the characters that are printed in a graphics mode. */
export const cellHeightOf = (pc: CgaPc): number => pc.page?.cellHeight ?? 8;

/** The whole screen, in characters. */
export const textBoxOf = ({ page, cga }: Pick<CgaPc, "page" | "cga">): Box => ({
  left: 1,
  top: 1,
  right: widthOf(page ?? cga) / 8,
  bottom: page ? Math.floor(page.height / page.cellHeight) : (cga.text?.rows ?? 25),
});

export const startGraph = (surface: Surface): GraphState => ({
  colour: Math.min(maxColourOf(surface), WHITE),
  background: 0,
  fillStyle: 1,
  fillPattern: Array(8).fill(0xff),
  fillColour: Math.min(maxColourOf(surface), WHITE),
  lineStyle: 0,
  linePattern: 0xffff,
  thick: false,
  xor: false,
  viewport: { left: 0, top: 0, right: widthOf(surface) - 1, bottom: heightOf(surface) - 1 },
  clip: true,
  at: { x: 0, y: 0 },
  text: { font: 0, direction: 0, size: 1 },
  justify: { horizontal: 0, vertical: 2 },
  error: 0,
});

/** Homes the cursor in a window of the whole screen, as a change of mode does. */
export function resetWindow(pc: CgaPc): void {
  pc.crt = { ...pc.crt, column: 1, row: 1, window: textBoxOf(pc) };
}

export const startMouse = (width = 640, height = 200): MouseState => ({
  x: width / 2,
  y: height / 2,
  buttons: 0,
  range: { left: 0, top: 0, right: width - 1, bottom: height - 1 },
  motion: { x: 0, y: 0 },
  presses: [0, 0],
  releases: [0, 0],
  hidden: 1,
});

/** A CGA PC showing a blank 320 x 200 screen in green, red and brown. */
export function createCgaPc(randSeed = 0): CgaPc {
  const cga = createCga();
  const crt = { column: 1, row: 1, attribute: 7, window: textBoxOf({ cga }) };
  const units = { graph: startGraph(cga), crt, mouse: startMouse() };
  return { cga, ...units, randSeed: randSeed >>> 0, clockMs: 0, spentMs: 0, speaker: [] };
}

export const nowMs = (pc: CgaPc): number => pc.clockMs + pc.spentMs;

/** Moves the virtual clock on: `Delay` for a game that is written as ticks. */
export function spend(pc: CgaPc, ms: number): void {
  pc.spentMs += ms;
}

/** Ends a tick, which lasts at least `leastMs`, and hands over its length and its sound. */
export function finishTick(pc: CgaPc, leastMs: number): { ms: number; sound: SoundWrite[] } {
  const tick = { ms: Math.max(pc.spentMs, leastMs), sound: pc.speaker };
  pc.clockMs += tick.ms;
  pc.spentMs = 0;
  pc.speaker = [];
  return tick;
}
