// Moving things are opaque rectangles on the screen, and feel their way by looking at its pixels.
import { getDotColor, type Point, picHeight, picWidth, plot, putPic, round } from "../../../../machines/pc/index.ts";
import { type Flight, type Thing, ZONE_WIDTH } from "./state.ts";

/** Limits on a victim's position minus an event's. The ends are excluded. */
export type Reach = readonly [leastX: number, mostX: number, leastY: number, mostY: number];

export const atRest = (x: number, y: number): Thing => ({ x, y, vx: 0, vy: 0 });

export const isBetween = (value: number, least: number, most: number): boolean => value > least && value < most;

export const isInView = ({ x }: Point): boolean => isBetween(x, 0, ZONE_WIDTH);

export const isInReach = (victim: Point, event: Point, [leastX, mostX, leastY, mostY]: Reach, wider = 0): boolean =>
  isBetween(victim.x - event.x, leastX - wider, mostX + wider) &&
  isBetween(victim.y - event.y, leastY - wider, mostY + wider);

/** Whether the pixel at this offset from a thing is solid. Its own picture does not count. */
export function probe({ pc }: Flight, thing: Thing, dx: number, dy: number): boolean {
  const x = round(thing.x + dx);
  const y = round(thing.y + dy);
  const own = thing.drawn;
  if (own && x >= own.left && x <= own.right && y >= own.top && y <= own.bottom) return false;
  return getDotColor(pc, x, y) > 0;
}

/** Blanks a thing's rectangle, and with it whatever was there before. */
export function hide({ pc }: Flight, thing: Thing): void {
  const { drawn } = thing;
  if (!drawn) return;
  for (let y = drawn.top; y <= drawn.bottom; y++) for (let x = drawn.left; x <= drawn.right; x++) plot(pc, x, y, 0);
  thing.drawn = undefined;
}

/** Moves a thing's picture to its position, or to an offset from there. */
export function show(flight: Flight, thing: Thing, pic: Uint8Array, dx = 0, dy = 0): void {
  hide(flight, thing);
  const left = round(thing.x) + dx;
  const bottom = round(thing.y) + dy;
  if (!isBetween(left, -picWidth(pic), ZONE_WIDTH)) return;
  putPic(flight.pc, pic, left, bottom, "clip");
  thing.drawn = { left, top: bottom - picHeight(pic) + 1, right: left + picWidth(pic) - 1, bottom };
}

export function move(thing: Thing): void {
  thing.x += thing.vx;
  thing.y += thing.vy;
}

export const CEILING = 15;

export function stopAtCeiling(thing: Thing): void {
  if (thing.y >= CEILING) return;
  thing.y = CEILING;
  thing.vy = 0;
}

/** Sets off a blast, which happens as soon as the present step is over. */
export function blast(flight: Flight, x: number, y: number, radius: number): void {
  flight.fuses.push({ shape: "blast", x, y, radius, cleared: radius });
}
