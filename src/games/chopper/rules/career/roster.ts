// Six pilots: the game's only saved state, and its only high-score table.
import type { SaveFormat } from "../../../../core/index.ts";
import { fields, listOf, oneOf, optional, parserOf, text, where, whole } from "../../../../core/schema.ts";

const STATUSES = ["alive", "dead", "missing", "contaminated", "retired"] as const;

export type Status = (typeof STATUSES)[number];

export interface Career {
  readonly name: string;
  /** An index into `RANKS`. */
  rank: number;
  missions: number;
  score: number;
  /** In thousands of dollars. */
  damage: number;
  status: Status;
  /** Has flown with the game slowed down. */
  assisted?: true;
  /** The numbers of the sorties that have yet to be debriefed. With two tabs open there may be several. */
  away?: number[];
}

/** What a sortie adds to a career. */
export type Debriefing = Readonly<Pick<Career, "score" | "damage" | "status" | "assisted">>;

export type Roster = Career[];

/**
 * An event names its pilot, so that it is dropped if another tab has given the slot to somebody else. It numbers its
 * sortie, so that one which is resumed in two tabs counts once.
 */
export type RosterEvent = { readonly slot: number; readonly name: string } & (
  | { readonly kind: "enlisted" }
  | { readonly kind: "departed"; readonly sortie: number }
  /** A result is told early, as the mission ends, and again at its debriefing. */
  | ({ readonly kind: "debriefed"; readonly sortie: number; readonly isEarly?: true } & Debriefing)
);

export const SLOTS = 6;
export const LONGEST_NAME = 15;
export const RANKS = [
  "Private",
  "2nd Lieutenant",
  "1st Lieutenant",
  "Captain",
  "Major",
  "Colonel",
  "Commando",
  "General",
];
const GENERAL = RANKS.length - 1;

/** For each rank, three ways up to the next: an average score to beat, over at least so many missions. */
const PROMOTIONS = [
  [
    [100, 2],
    [55, 4],
    [30, 7],
  ],
  [
    [120, 3],
    [70, 5],
    [50, 10],
  ],
  [
    [130, 4],
    [80, 7],
    [60, 11],
  ],
  [
    [140, 5],
    [95, 8],
    [65, 12],
  ],
  [
    [150, 6],
    [105, 9],
    [75, 13],
  ],
  [
    [150, 7],
    [110, 10],
    [80, 14],
  ],
  [
    [250, 8],
    [180, 11],
    [100, 16],
  ],
];

export const averageOf = ({ score, missions }: Career): number => (missions ? score / missions : 0);

function promote(career: Career): void {
  const qualifies = ([average, missions]: number[]): boolean =>
    averageOf(career) > average && career.missions >= missions;
  while (PROMOTIONS[career.rank]?.some(qualifies)) career.rank++;
  if (career.rank === GENERAL && career.status === "alive") career.status = "retired";
}

const enlist = (name: string, record: Partial<Career> = {}): Career => ({
  name,
  rank: 0,
  missions: 0,
  score: 0,
  damage: 0,
  status: "alive",
  ...record,
});

export function credit(career: Career, { score, damage, status, assisted }: Debriefing): void {
  career.score += score;
  career.damage += damage;
  career.status = status;
  if (assisted) career.assisted = true;
  promote(career);
}

function record(roster: Roster, event: RosterEvent): void {
  const career = roster[event.slot];
  const { away = [] } = career;
  if (event.kind === "enlisted") roster[event.slot] = enlist(event.name);
  else if (career.name !== event.name) return;
  else if (event.kind === "debriefed") {
    if (!away.includes(event.sortie)) return;
    credit(career, event);
    const others = away.filter((sortie) => sortie !== event.sortie);
    if (others.length && career.status === "alive") career.away = others;
    else delete career.away;
  } else if (career.status === "alive" || away.length) {
    // Missing until proved otherwise, so that closing the page is no escape from death.
    career.missions++;
    career.status = "missing";
    career.away = [...away, event.sortie];
  }
}

export const ANY_WHOLE = whole(Number.MIN_SAFE_INTEGER);

export const CAREER = fields<Career>({
  name: where(text(LONGEST_NAME), Boolean),
  rank: whole(0, GENERAL),
  missions: whole(),
  score: ANY_WHOLE,
  damage: whole(),
  status: oneOf(STATUSES),
  assisted: oneOf([true, undefined]),
  away: optional(listOf(ANY_WHOLE)),
});

export const CAREERS = where(listOf(CAREER), ({ length }) => length === SLOTS);

export const ROSTER: SaveFormat<Roster, RosterEvent> = {
  version: 1,
  fresh: () => [
    enlist("Rookie Biscuit"),
    enlist("Newt Spareparts"),
    enlist("Dive-Bomb Dot", { rank: GENERAL, missions: 8, score: 2072, damage: 131_400, status: "retired" }),
    enlist("Rex Rotorwash", { rank: GENERAL, missions: 8, score: 1872, damage: 118_900, status: "retired" }),
    enlist("Lucky Lowe", { missions: 1, score: 2, status: "dead" }),
    enlist("Shortcut Sid", { rank: 1, missions: 4, score: 231, damage: 9300, status: "missing" }),
  ],
  parse: parserOf(CAREERS),
  record,
};
