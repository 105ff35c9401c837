// How apples leave the sheet, and how some come back.
import { thingsAt } from "./contact.ts";
import { type Direction, GATE, isNear, kindsAt, move, nearestBoundary, overlaps, SIZE } from "./grid.ts";
import { BURST_POINTS, GATE_POINTS, LAST_SUPER_LEVEL, RETURN_TICKS, SPOT_PIXELS, SUPER_TIMES } from "./tuning.ts";
import { APPLES, AT_REST, report, setOf, type Thing, type World } from "./world.ts";

function count(world: World, apple: Thing, kind: "gate" | "burst"): void {
  Object.assign(apple, AT_REST, { form: "gone" });
  report(world, kind, apple, kind === "gate" ? GATE_POINTS : BURST_POINTS);
  if (++world.tally === APPLES) report(world, "open", apple);
}

export function burst(world: World, apple: Thing): void {
  if (world.line & apple.bit) world.line = 0;
  count(world, apple, "burst");
}

export function explode(world: World, apple: Thing): void {
  if (world.line & apple.bit) world.line = 0;
  Object.assign(apple, AT_REST, nearestBoundary(apple), { form: "pip" });
  report(world, "explode", apple);
}

/** The members of a set of apples, if they stand in one row with no more than `slack` pixels of gaps. */
function isUnbroken(world: World, set: number, slack: number): boolean {
  const apples = world.things.filter(({ bit }) => set & bit);
  const across = apples.map(({ x }) => x);
  const span = Math.max(...across) - Math.min(...across);
  return apples.every(({ y }) => y === apples[0].y) && span <= (apples.length - 1) * SIZE + slack;
}

/** Apples that Harry lets go of ease to a boundary one after another, and that is not a parting. */
export function watchLine(world: World): void {
  if (world.line && !isUnbroken(world, world.line, APPLES)) world.line = 0;
}

/** Deals with an apple that has just moved, if it has entered a gate. `pushed` is all that Harry moved with it. */
export function checkGate(world: World, apple: Thing, heading: Direction, pushed: readonly Thing[] = []): void {
  if (!(kindsAt(world.cells, apple) & GATE)) return;
  const apples = pushed.filter(({ isApple }) => isApple);
  const set = setOf(apples);
  if (apples.length === APPLES && isUnbroken(world, set, 0)) {
    world.line = set;
    world.lineHeading = heading;
  }
  const keepsLine = (set & world.line) === world.line && heading === world.lineHeading;
  if (world.line & apple.bit && !keepsLine) world.line = 0;
  const qualifies = (world.line & apple.bit) !== 0;
  world.line &= ~apple.bit;
  if (qualifies && world.level > LAST_SUPER_LEVEL) {
    report(world, "sentHome", apple);
    Object.assign(apple, AT_REST, apple.home, { form: "outline" });
    return;
  }
  count(world, apple, "gate");
  if (!qualifies || world.tally < APPLES) return;
  world.superBonus = true;
  report(world, "super", apple, SUPER_TIMES * world.bonus);
}

/** Moves a thing one pixel into free space, which may be a gate. */
export function shift(world: World, thing: Thing, direction: Direction): void {
  move(thing, direction);
  checkGate(world, thing, direction);
}

/** One tick for an apple that is not solid. */
export function comeBack(world: World, apple: Thing): void {
  if (apple.form === "pip" && isNear(world.harry, apple, SPOT_PIXELS + 1)) {
    apple.form = "returning";
    report(world, "return", apple);
  } else if (apple.form === "returning" && ++apple.ticks === RETURN_TICKS) {
    apple.form = "outline";
  }
  if (apple.form !== "outline") return;
  if ([world.harry, ...world.hens].some((walker) => overlaps(walker, apple)) || thingsAt(world, apple).length) return;
  Object.assign(apple, AT_REST, { form: "solid", stackedOn: 0 });
  report(world, "appear", apple);
}
