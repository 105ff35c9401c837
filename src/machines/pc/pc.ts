import type { SoundWrite } from "../../core/sound.ts";
import { type Cga, createCga, maxColourOf, ROWS, widthOf } from "./cga.ts";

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
  /** Eight rows of eight bits. */
  fillPattern: readonly number[];
  fillColour: number;
  /** Sixteen bits, the top one first. */
  linePattern: number;
  thick: boolean;
  xor: boolean;
  viewport: Box;
  clip: boolean;
  /** The current point, within the viewport. */
  at: Point;
  text: { font: number; direction: number; size: number };
  justify: { horizontal: number; vertical: number };
  arc?: { centre: Point; start: Point; end: Point };
  error: number;
}

/** What the Crt unit remembers. Columns and rows count from 1, and the cursor's from the window's corner. */
export interface CrtState {
  column: number;
  row: number;
  /** `TextAttr`: the colour in bits 0 to 3, the background in 4 to 6, and blinking in 7. */
  attribute: number;
  window: Box;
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
}

/** A whole PC, as plain data. */
export interface Pc {
  readonly cga: Cga;
  graph: GraphState;
  crt: CrtState;
  /** Keys not yet read, each as the one or two codes that `readKey` gives for it. */
  keys: number[][];
  mouse: MouseState;
  randSeed: number;
  /** The virtual clock: the time at which this tick began, and how much of the tick has been spent. */
  clockMs: number;
  spentMs: number;
  /** What this tick has told the speaker. */
  speaker: SoundWrite[];
}

export const startGraph = (cga: Cga): GraphState => ({
  colour: maxColourOf(cga),
  fillPattern: Array(8).fill(0xff),
  fillColour: maxColourOf(cga),
  linePattern: 0xffff,
  thick: false,
  xor: false,
  viewport: { left: 0, top: 0, right: widthOf(cga) - 1, bottom: ROWS - 1 },
  clip: true,
  at: { x: 0, y: 0 },
  text: { font: 0, direction: 0, size: 1 },
  justify: { horizontal: 0, vertical: 2 },
  error: 0,
});

export const startCrt = (cga: Cga): CrtState => ({
  column: 1,
  row: 1,
  attribute: 7,
  window: { left: 1, top: 1, right: widthOf(cga) / 8, bottom: ROWS / 8 },
});

export const startMouse = (): MouseState => ({
  x: 320,
  y: 100,
  buttons: 0,
  range: { left: 0, top: 0, right: 639, bottom: 199 },
  motion: { x: 0, y: 0 },
  presses: [0, 0],
  releases: [0, 0],
  hidden: 1,
});

/** A PC showing a blank 320 x 200 screen in green, red and brown. */
export function createPc(randSeed = 0): Pc {
  const cga = createCga();
  const units = { graph: startGraph(cga), crt: startCrt(cga), mouse: startMouse() };
  return { cga, ...units, keys: [], randSeed: randSeed >>> 0, clockMs: 0, spentMs: 0, speaker: [] };
}

/** Moves the virtual clock on: `Delay` for a game that is written as ticks. */
export function spend(pc: Pc, ms: number): void {
  pc.spentMs += ms;
}

/** Ends a tick, which lasts at least `leastMs`, and hands over its length and its sound. */
export function finishTick(pc: Pc, leastMs: number): { ms: number; sound: SoundWrite[] } {
  const tick = { ms: Math.max(pc.spentMs, leastMs), sound: pc.speaker };
  pc.clockMs += tick.ms;
  pc.spentMs = 0;
  pc.speaker = [];
  return tick;
}
