import type { Achievement } from "../../core/replay/support.ts";
import { BIG_BIRD } from "./content/story.ts";
import { isHidden, TUTORIAL } from "./map.ts";
import type { DeluxeState } from "./scenes/context.ts";
import { MEDALS, type Medal } from "./state.ts";

type Measure = Achievement<DeluxeState>["progress"];

/** Counts the levels cleared without help, on either difficulty, whose id and medals pass a test. */
const levelsWhere =
  (counts: (id: string, medals: readonly Medal[], isHard: boolean) => boolean): Measure =>
  ({ progress: { bests } }) =>
    new Set(
      [bests.normal, bests.hard].flatMap((table) =>
        Object.keys(table).filter((id) => !table[id].assisted && counts(id, table[id].medals, table === bests.hard)),
      ),
    ).size;

const clears = (start: string): Measure => levelsWhere((id) => id.startsWith(start));
const wins = (medal: Medal): Measure => levelsWhere((_, medals) => medals.includes(medal));

/** The tutorial and a player's own levels are too easy to count, and so is any level with help. */
const isProper = ({ attempt: { level, assisted } }: DeluxeState): boolean =>
  level.id !== "" && level.id !== TUTORIAL && !assisted;

const hatTrick: Measure = (state) =>
  state.scene.name === "cleared" && isProper(state) ? state.scene.medals.length : 0;

const lastGasp: Measure = (state) =>
  +(state.scene.name === "cleared" && isProper(state) && state.attempt.scorecard.lives === 1);

export const ACHIEVEMENTS: readonly Achievement<DeluxeState>[] = [
  { id: "tutorial", name: "Hatched", hint: "Finish the tutorial.", goal: 1, progress: clears(TUTORIAL) },
  { id: "farmyard", name: "Farmhand", hint: "Clear all five Farmyard levels.", goal: 5, progress: clears("1-") },
  { id: "castle", name: "Back Behind Bars", hint: `Beat ${BIG_BIRD} in her roost.`, goal: 1, progress: clears("5-5") },
  { id: "mountain", name: "Peak Performance", hint: "Clear all six Mountain levels.", goal: 6, progress: clears("M-") },
  {
    id: "hidden",
    name: "Locksmith",
    hint: "Find and clear both hidden levels.",
    goal: 2,
    progress: levelsWhere((id) => isHidden({ id })),
  },
  {
    id: "golden",
    name: "All That Glitters",
    hint: "Bring home the golden eggs of ten levels.",
    goal: 10,
    progress: wins("golden"),
  },
  {
    id: "flawless",
    name: "Not a Crack",
    hint: "Clear fifteen levels without losing a life.",
    goal: 15,
    progress: wins("flawless"),
  },
  { id: "swift", name: "Egg Timer", hint: "Beat par on fifteen levels.", goal: 15, progress: wins("swift") },
  {
    id: "hatTrick",
    name: "Hat Trick",
    hint: "After the tutorial, win all three medals in one attempt.",
    goal: MEDALS.length,
    progress: hatTrick,
  },
  { id: "lastGasp", name: "Scrambled Home", hint: "Clear a level on your last life.", goal: 1, progress: lastGasp },
  {
    id: "hard",
    name: "Hard-Boiled",
    hint: "Clear ten levels on Hard.",
    goal: 10,
    progress: levelsWhere((_id, _medals, isHard) => isHard),
  },
  { id: "all", name: "Full Basket", hint: "Clear all 34 levels.", goal: 34, progress: clears("") },
];
