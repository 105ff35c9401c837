import { PLANE, TANK } from "../../draw/sprites.ts";
import { say } from "../flight/panel.ts";
import { startEffect } from "../flight/sounds.ts";
import { beatOf, type Flight, homeX, type Plane, recordKill, WEST_BASE } from "../flight/state.ts";
import { blast, hide, isInView, move, probe, show } from "../flight/things.ts";
import { bailOut } from "./soldiers.ts";
import { loseWestHeadquarters } from "./structures.ts";
import { destroyTank, hangingTank } from "./tank.ts";

const SPEEDS: Readonly<Record<Plane["engine"], number>> = { strong: 3, weak: 1.5, dead: 0 };
const HEIGHT = 11;
const BOMBS_AT = 150;
const ESCAPES_AT = -490;

function removePlane(flight: Flight, plane: Plane): void {
  hide(flight, plane);
  flight.plane = undefined;
}

export function explodePlane(flight: Flight): void {
  const { plane } = flight;
  if (!plane) return;
  const load = hangingTank(flight);
  if (load && isInView(load)) load.zone = flight.zone;
  else if (load) destroyTank(flight, 0);
  removePlane(flight, plane);
  recordKill(flight, "plane");
  say(flight, "That flight is cancelled.");
  blast(flight, plane.x, plane.y, 15);
  blast(flight, plane.x + 20, plane.y, 10);
}

export function woundPlane(flight: Flight, toughness: number, sink = 0.25): void {
  const { plane } = flight;
  if (!plane) return;
  plane.toughness -= toughness;
  plane.vy += sink;
  if (plane.toughness < 3 && plane.engine === "strong") plane.engine = "weak";
  if (plane.toughness <= 0) explodePlane(flight);
}

export function blastPlane(flight: Flight): void {
  const { plane } = flight;
  if (!plane) return;
  plane.engine = plane.engine === "strong" && plane.toughness >= 5 ? "weak" : "dead";
  woundPlane(flight, 2, 0.75);
}

function checkContact(flight: Flight, plane: Plane): void {
  if (probe(flight, plane, 3, 12)) {
    // It skips off the ground like a stone, unless it has no engine to skip with.
    const skips = plane.vy >= 0.5 && plane.engine !== "dead";
    plane.y -= 4;
    plane.vy = -plane.vy;
    startEffect(flight, "thud");
    woundPlane(flight, skips ? 0 : 1);
  }
  if (probe(flight, plane, -3, 0)) {
    plane.x += 4;
    startEffect(flight, "thud");
    woundPlane(flight, plane.engine === "strong" ? 3 : 2);
  }
}

function carryTank(flight: Flight, plane: Plane): void {
  const load = hangingTank(flight);
  if (!load) return;
  load.x = plane.x + 9;
  load.y = plane.y + 16;
  show(flight, load, TANK[0]);
  if (plane.vy > 0 && isInView(plane) && isInView(load)) load.zone = flight.zone;
}

export function movePlane(flight: Flight): void {
  const { plane, zone } = flight;
  if (!plane) return;
  plane.vx = -SPEEDS[plane.engine];
  if (plane.vy !== 0 && plane.vy < 1) plane.vy = Math.min(plane.vy + 0.02, 1);
  move(plane);
  checkContact(flight, plane);
  if (plane.y > 199) explodePlane(flight);
  if (!flight.plane) return;
  show(flight, plane, PLANE, 0, HEIGHT - 1);
  carryTank(flight, plane);

  const overBase = zone === WEST_BASE && isInView(plane);
  if (beatOf(flight) % 15 === 11 && (plane.vy > 0 || overBase)) bailOut(flight, plane);
  const x = homeX(flight, plane.x);
  if (x < BOMBS_AT && plane.y < 100 && zone > WEST_BASE) loseWestHeadquarters(flight);
  if (x > ESCAPES_AT || zone <= 1) return;
  removePlane(flight, plane);
  if (hangingTank(flight)) flight.tank = undefined;
}
