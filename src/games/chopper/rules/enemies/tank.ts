import { TANK } from "../../draw/sprites.ts";
import { say } from "../flight/panel.ts";
import { type Flight, placeOf, recordKill, type Tank } from "../flight/state.ts";
import { blast, hide, probe, show } from "../flight/things.ts";
import { bailOut } from "./soldiers.ts";

/** The tank, if it is in the zone shown or hanging from the plane. */
export const tankHere = (flight: Flight): Tank | undefined =>
  flight.tank && (flight.tank.zone ?? placeOf(flight)) === placeOf(flight) ? flight.tank : undefined;

export const hangingTank = ({ tank }: Flight): Tank | undefined => (tank?.zone === undefined ? tank : undefined);

/** Returns the wreck. A radius of 0 makes no blast. */
export function destroyTank(flight: Flight, radius: number): Tank | undefined {
  const { tank } = flight;
  if (!tank) return undefined;
  hide(flight, tank);
  flight.tank = undefined;
  recordKill(flight, "tank");
  say(flight, "Tank emptied.");
  if (radius) blast(flight, tank.x + 5, tank.y - 2, radius);
  return tank;
}

export function moveTank(flight: Flight): void {
  const { tank } = flight;
  if (!tank || tank.zone !== placeOf(flight)) return;
  const distance = flight.chopper.x - tank.x;
  const front = distance < 0 ? -2 : 12;
  const drives = Math.abs(distance) >= 1 && !probe(flight, tank, front, -2) && probe(flight, tank, front, 1);
  if (drives) tank.x += Math.sign(distance);
  if (!probe(flight, tank, 5, 1)) tank.y++;
  if (tank.y > 200) destroyTank(flight, 0);
  else show(flight, tank, TANK[Math.floor(tank.x) & 1]);
}

/** Two of the crew, who must wait for the blast to be over or they would go up with it. */
export function bailOutCrew(flight: Flight, wreck: Tank): void {
  for (const dx of [-6, 0]) bailOut(flight, wreck, dx);
}
