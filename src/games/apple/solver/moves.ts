// What the solver does with the keys. Every move is played by the real rules, and leaves Harry on a cell boundary.
import { squarest, thingsAt } from "../rules/contact.ts";
import { ahead, CELL, DIRECTIONS, type Direction, isNear } from "../rules/grid.ts";
import { isFacing } from "../rules/kick.ts";
import { canStep } from "../rules/steer.ts";
import { tickWorld } from "../rules/tick.ts";
import { HEN_REACH_PIXELS, KICK_REACH_PIXELS } from "../rules/tuning.ts";
import type { Thing, World } from "../rules/world.ts";

export type Held = readonly (Direction | "kick")[];

/** A volley waits for something to come level with Harry, and kicks it. To settle is to wait until nothing moves. */
export type Move = Direction | `${"kick" | "volley"} ${Direction}` | "settle";

/** A sheet being played. The keys of each tick are noted only if there is somewhere to note them. */
export interface Play {
  readonly world: World;
  readonly keys?: Held[];
}

const NOTHING: Held = [];
const LONGEST_STEP_TICKS = 60;
const LONGEST_FLIGHT_TICKS = 80;
const LONGEST_SETTLING_TICKS = 500;
/** Harry moves this far in a tick at most, so a key that is let go here cannot take him past the boundary. */
const LETTING_GO_PIXELS = 2;
const VOLLEY_PIXELS = 4;

/** Many times faster than `structuredClone`. */
export const copyWorld = (world: World): World => ({
  ...world,
  cells: world.cells.slice(),
  things: world.things.map((thing) => ({ ...thing })),
  harry: { ...world.harry },
  hens: world.hens.map((hen) => ({ ...hen })),
});

/** Every move ends with the keys up, so its first tick is the only one that presses any. */
function tick({ world, keys }: Play, held: Held, isFirst = false): void {
  tickWorld(world, { held, pressed: isFirst ? held : NOTHING });
  keys?.push(held);
}

const isMoving = ({ form, speedX, speedY, descent, ticks }: Thing): boolean =>
  form === "returning" || (form === "solid" && (speedX | speedY | descent | ticks) !== 0);

export const isCalm = ({ things }: World): boolean => !things.some(isMoving);

function step(play: Play, way: Direction): boolean {
  const { world } = play;
  if (!canStep(world, way)) return false;
  const to = ahead(world.harry, way, CELL);
  const held = [way];
  for (let ticks = 0; ticks < LONGEST_STEP_TICKS && world.outcome === "playing"; ticks++) {
    tick(play, isNear(world.harry, to, LETTING_GO_PIXELS + 1) ? NOTHING : held, ticks === 0);
    if (isNear(world.harry, to, 1)) return true;
  }
  return false;
}

/** Says whether there was anything to kick. If not, Harry has set off that way. */
function kick(play: Play, way: Direction): boolean {
  const { harry } = play.world;
  tick(play, [way, "kick"], true);
  if (harry.earlyKickTicks) return false;
  while (harry.kickTicks > 1) tick(play, NOTHING);
  return true;
}

/** Dazes a hen that is in reach, and says whether there was one. */
export function fendOff(play: Play): boolean {
  const { harry, hens, outcome } = play.world;
  const hen = hens.find((one) => !one.dazedTicks && isNear(harry, one, HEN_REACH_PIXELS + 1));
  const way = hen && DIRECTIONS.find((facing) => isFacing({ ...harry, facing }, hen, CELL));
  return outcome === "playing" && way !== undefined && kick(play, way);
}

/** Stands still but for fending off hens, and says whether what he waits for came in time. */
export function waitUntil(play: Play, mostTicks: number, hasCome: () => boolean): boolean {
  for (let ticks = 0; ticks < mostTicks && play.world.outcome === "playing"; ticks++) {
    if (hasCome()) return true;
    if (!fendOff(play)) tick(play, NOTHING);
  }
  return false;
}

function settle(play: Play): boolean {
  const { world } = play;
  let before = -1;
  let stillTicks = 0;
  return waitUntil(play, LONGEST_SETTLING_TICKS, () => {
    // A thing has no speed while it eases into place, nor for one tick at the top of its flight.
    const across = world.things.reduce((sum, { x }, at) => sum + x * (at + 1), 0);
    stillTicks = across === before && isCalm(world) ? stillTicks + 1 : 0;
    before = across;
    return stillTicks === 2;
  });
}

function volley(play: Play, way: Direction): boolean {
  const { world } = play;
  const isLevel = (): boolean => {
    const thing = squarest(thingsAt(world, ahead(world.harry, way, KICK_REACH_PIXELS + 1)), world.harry);
    return thing !== undefined && Math.abs(thing.y - world.harry.y) <= VOLLEY_PIXELS;
  };
  return waitUntil(play, LONGEST_FLIGHT_TICKS, isLevel) && kick(play, way);
}

type Maker = (play: Play) => boolean;

const MAKERS = new Map<Move, Maker>([
  ["settle", settle],
  ...DIRECTIONS.flatMap((way): [Move, Maker][] => [
    [way, (play) => step(play, way)],
    [`kick ${way}`, (play) => kick(play, way)],
    [`volley ${way}`, (play) => volley(play, way)],
  ]),
]);

/** Says whether the move could be made. If not, the play is spoiled. */
export const make = (play: Play, move: Move): boolean => (MAKERS.get(move) as Maker)(play);
