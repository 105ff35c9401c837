// All that the painter and the sound read. Positions are the rules': the top left of a picture, on a field 160 wide and
// 256 high that is shown at 4:3, with y upwards. Cells are 8 by 8, and row 0 is at the bottom.
import type { Layout } from "../egg/rules/grid.ts";
import type { Scorecard } from "../egg/rules/scorecard.ts";
import type { Turn } from "../egg/rules/turn.ts";
import type { StoryId } from "./content/story.ts";
import type { WorldId } from "./content/worlds.ts";

/** The two keys that give an attempt up. */
export type WayOut = "retry" | "back";

export type Button = "up" | "down" | "left" | "right" | "jump" | "start" | WayOut | "retryNow" | "backNow";

export type Difficulty = "normal" | "hard";

export type Cell = readonly [column: number, row: number];

/** Where the mountain's snowballs come from. */
export interface Chute {
  readonly cell: Cell;
  /** The way that they roll at first: 1 for right, -1 for left. */
  readonly direction: number;
}

export interface Level {
  /** As the map numbers it: "0" for the tutorial, "2-3", "2-?" for a hidden level, "M-1", or "" for a player's own. */
  readonly id: string;
  readonly name: string;
  /** One sentence for its card. */
  readonly idea: string;
  readonly world: WorldId;
  readonly layout: Layout;
  /** Where Harry stands at first, if not in the usual place. */
  readonly start?: Cell;
  /** Worth a medal, but not needed to clear the level. */
  readonly goldenEgg?: Cell;
  /** A brass key, which opens a hidden level. It is only a twinkle until Harry is within three cells or so. */
  readonly key?: Cell;
  readonly chutes: readonly Chute[];
  /** The big bird leaves her cage when this many eggs are left. At 0 she never does. */
  readonly wakesAt: number;
  /** Seconds to beat for the medal. */
  readonly par: number;
}

/** Where to draw a thing: at (fromX, fromY) as the last tick began, and at (x, y) as it ends. */
export interface Glide {
  fromX: number;
  fromY: number;
  x: number;
  y: number;
}

/** A round ball, a cell high, placed like a cell. It rolls along floors and drops off their ends. Harry can jump it. */
export interface Snowball extends Glide {
  direction: number;
}

/** What ended a life. */
export type Cause = "ostrich" | "bigBird" | "snowball" | "fall" | "lift" | "time";

export const MEDALS = ["golden", "flawless", "swift"] as const;

/** For the golden egg, for losing no life, and for beating par. */
export type Medal = (typeof MEDALS)[number];

/** What the tutorial is asking for. */
export interface Lesson {
  /** "{jump}", "{up}" and the like stand for the names of the player's keys. */
  readonly text: string;
  /** The place to point at. */
  readonly cell: Cell;
}

/** One go at a level, until it is cleared or the lives run out. */
export interface Attempt {
  readonly level: Level;
  readonly difficulty: Difficulty;
  /**
   * The life in play. Its hens are the ostriches, its grain is seed, and its duck is the big bird, who is in her cage
   * at the top left unless `turn.round.duckIsLoose`.
   */
  turn: Turn;
  readonly scorecard: Scorecard;
  snowballs: Snowball[];
  /** The rules move birds and lifts in jerks. These move evenly, so draw from them, and take only poses from `turn`. */
  glides: { readonly harry: Glide; readonly ostriches: Glide[]; readonly bigBird: Glide; readonly lifts: Glide[] };
  hasGoldenEgg: boolean;
  hasKey: boolean;
  /** Ticks played, over all its lives. */
  ticks: number;
  deaths: number;
  /** Rewound, slowed or played by the solver. */
  assisted: boolean;
  lesson?: Lesson;
}

/** The best results on one level at one difficulty. They may come from different attempts. */
export interface Best {
  readonly score: number;
  readonly ticks: number;
  readonly medals: readonly Medal[];
  /** True if the player had help with them. */
  readonly assisted: boolean;
}

/** A level on the map. Each world has a page of it. */
export interface Stop {
  readonly id: string;
  readonly name: string;
  readonly world: WorldId;
  /** On its world's page, from 0 to 1, with y downwards. */
  readonly x: number;
  readonly y: number;
  /** A hidden level is listed once it is found, just after the stop from which its side path leads. */
  readonly hidden: boolean;
  readonly open: boolean;
  readonly best?: Best;
}

/** A list to choose from. Either axis of the stick moves through it. */
export interface Menu {
  readonly labels: readonly string[];
  choice: number;
}

export type Scene =
  | { readonly name: "title"; readonly menu: Menu }
  | { readonly name: "story"; readonly story: StoryId; readonly page: number }
  /** Harry stands on stop `at`. He left stop `from` as the scene began. */
  | { readonly name: "map"; readonly stops: readonly Stop[]; readonly at: number; readonly from: number }
  /** The level's name, idea, par and best results, over the level itself. */
  | { readonly name: "card"; readonly menu: Menu; readonly best?: Best }
  /** The level stands still until the player moves. */
  | { readonly name: "ready" }
  | { readonly name: "play" }
  /** All but Harry stands still, for `DYING_TICKS`. */
  | { readonly name: "dying"; readonly cause: Cause }
  /** `bonus` is already in the score. `medals` are this attempt's. */
  | {
      readonly name: "cleared";
      readonly menu: Menu;
      readonly bonus: number;
      readonly medals: readonly Medal[];
      readonly isBestScore: boolean;
      readonly isBestTime: boolean;
    }
  /** No lives are left. */
  | { readonly name: "failed"; readonly menu: Menu };

export const DYING_TICKS = 36;

/** When the results give the first medal, and how long each takes. Its picture keeps time with its chime. */
export const FIRST_MEDAL_TICK = 45;
export const MEDAL_TICKS = 12;

/** Something for a sound or a puff of particles. */
export interface Cue {
  readonly kind:
    | "egg"
    | "goldenEgg"
    | "seed"
    | "key"
    | "step"
    | "rung"
    | "jump"
    | "land"
    | "peck"
    | "cageOpens"
    | "snowballStarts"
    | "snowballBursts"
    | "hurry"
    | "lesson"
    | "death"
    | "cleared"
    | "failed"
    | "medal"
    | "menuMove"
    | "menuChoose"
    | "menuRefuse";
  /** The value of `ticks` after the tick in which it happened. */
  readonly tick: number;
  /** The middle of it, or for a step, jump or landing, Harry's feet. Both are 0 if it has no place. */
  readonly x: number;
  readonly y: number;
  /** What it scored, or 0. */
  readonly points: number;
}

/** How long a cue stays in the list. */
export const CUE_TICKS = 50;

/** What is on the screen. Every tick lasts 30 ms. */
export interface DisplayState {
  scene: Scene;
  /** Ticks since switching on or beginning an attempt, and since the scene began. */
  ticks: number;
  sceneTicks: number;
  /** The one chosen in the menus. */
  difficulty: Difficulty;
  /** Outside a level, the last one or the tutorial. */
  attempt: Attempt;
  /** Play stands still while it asks whether this key was meant. */
  asking?: WayOut;
  /** Oldest first. */
  cues: Cue[];
}
