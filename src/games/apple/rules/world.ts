import type { Sheet } from "../content/sheets/sheet.ts";
import { type Direction, type Place, sitsOn } from "./grid.ts";
import { HATCH_TICKS, startingBonus, TOSS_GAP_TICKS } from "./tuning.ts";

export const APPLES = 6;

export const MODES = ["1983", "arcade"] as const;
export type Mode = (typeof MODES)[number];

/** An apple or a box. */
export interface Thing extends Place {
  readonly isApple: boolean;
  /** Its own bit, for sets of things. */
  readonly bit: number;
  readonly home: Place;
  /** Only a solid thing is really there. An exploded apple is a pip, then returning, then perhaps an outline. */
  form: "solid" | "pip" | "returning" | "outline" | "gone";
  /** Right and down are positive. */
  speedX: number;
  speedY: number;
  /** Parts of a pixel that it has earned but not yet moved. */
  owedX: number;
  owedY: number;
  /** Pixels fallen since it last rose or landed. */
  descent: number;
  /** The set of things that it last rested on. It falls with those, and does not burst them. */
  stackedOn: number;
  /** How long it has been wobbling, or returning. */
  ticks: number;
  carried: boolean;
  pushed: boolean;
  /** Hens squashed since it last stood still. */
  squashed: number;
}

interface Walker extends Place {
  facing: Direction;
  /** Parts of a pixel earned but not yet walked. */
  owed: number;
  /** Whether the step that is under way broke into stuff. */
  digging: boolean;
}

export interface Harry extends Walker {
  doing: "standing" | "walking" | "pushing";
  /** The directions that are held, the latest first. */
  held: Direction[];
  /** A direction that was pressed and not yet taken, and at how many more boundaries it will be tried. */
  turn: Direction;
  turnBoundaries: number;
  leanTicks: number;
  /** Ticks left of a kick's swing. */
  kickTicks: number;
  /** Ticks left in which that swing can still meet something. */
  earlyKickTicks: number;
  ticksSinceLifting: number;
}

export interface Hen extends Walker {
  readonly pecks: boolean;
  dazedTicks: number;
}

export type CueKind =
  | "step"
  | "dig"
  | "push"
  | "pickUp"
  | "toss"
  | "swing"
  | "kick"
  | "strike"
  | "bounce"
  | "tip"
  | "gate"
  | "burst"
  | "explode"
  | "return"
  | "appear"
  | "sentHome"
  | "open"
  | "super"
  | "hatch"
  | "daze"
  | "squash"
  | "caught"
  | "out";

/** Something to be heard or seen, and where. */
export interface Cue extends Place {
  readonly kind: CueKind;
  readonly points: number;
}

/** One sheet in play. */
export interface World {
  readonly mode: Mode;
  readonly level: number;
  /** As it was at the start. */
  readonly sheet: Sheet;
  readonly cells: Uint8Array;
  readonly entrance: Place;
  readonly nest: Place | undefined;
  readonly things: Thing[];
  harry: Harry;
  hens: Hen[];
  hatchTicks: number;
  hatched: number;
  tally: number;
  /** Won on this sheet. */
  points: number;
  bonus: number;
  bonusTicks: number;
  /** The set of apples still to go in a line that may earn the super bonus, and the way that it is heading. */
  line: number;
  lineHeading: Direction;
  superBonus: boolean;
  outcome: "playing" | "caught" | "out";
  /** Those of the latest tick. */
  cues: Cue[];
}

export const createHarry = (entrance: Place): Harry => ({
  ...entrance,
  facing: "right",
  owed: 0,
  digging: false,
  doing: "standing",
  held: [],
  turn: "right",
  turnBoundaries: 0,
  leanTicks: 0,
  kickTicks: 0,
  earlyKickTicks: 0,
  ticksSinceLifting: TOSS_GAP_TICKS + 1,
});

export const AT_REST = { speedX: 0, speedY: 0, owedX: 0, owedY: 0, descent: 0, ticks: 0, carried: false };

export function createWorld(sheet: Sheet, level: number, mode: Mode): World {
  const things = [...sheet.apples, ...sheet.boxes].map(
    (home, index): Thing => ({
      ...home,
      ...AT_REST,
      isApple: index < sheet.apples.length,
      bit: 1 << index,
      home,
      form: "solid",
      stackedOn: 0,
      pushed: false,
      squashed: 0,
    }),
  );
  for (const thing of things) thing.stackedOn = setOf(things.filter((lower) => sitsOn(thing, lower)));
  return {
    mode,
    level,
    sheet,
    cells: sheet.cells.slice(),
    entrance: sheet.entrance,
    nest: mode === "arcade" ? sheet.nest : undefined,
    things,
    harry: createHarry(sheet.entrance),
    hens: [],
    hatchTicks: HATCH_TICKS,
    hatched: 0,
    tally: 0,
    points: 0,
    bonus: startingBonus(level),
    bonusTicks: 0,
    line: 0,
    lineHeading: "right",
    superBonus: false,
    outcome: "playing",
    cues: [],
  };
}

export const setOf = (things: readonly Thing[]): number => things.reduce((set, { bit }) => set | bit, 0);

/** Records a cue, and pays for it. */
export function report(world: World, kind: CueKind, { x, y }: Place, points = 0): void {
  world.points += points;
  world.cues.push({ kind, x, y, points });
}
