import { getDotColor, type Point } from "../../../../machines/pc/index.ts";
import { say } from "../flight/panel.ts";
import { type Flight, isDestroyed, placeOf, recordKill } from "../flight/state.ts";
import { blast, isInReach } from "../flight/things.ts";
import { STRUCTURES, type Structure } from "./sites.ts";

export const structuresHere = (flight: Flight): Structure[] =>
  STRUCTURES.filter(({ name, zone }) => zone === placeOf(flight) && !isDestroyed(flight, name));

function demolish(flight: Flight, { name, blasts, message }: Structure, extraRadius: number): void {
  recordKill(flight, name);
  say(flight, message);
  for (const [x, y, radius] of blasts) blast(flight, x, y, Math.min(radius + extraRadius, 20));
}

export function shootStructures(flight: Flight, impact: Point): void {
  for (const structure of structuresHere(flight)) {
    if (structure.hitArea && isInReach(impact, { x: 0, y: 0 }, structure.hitArea)) demolish(flight, structure, 0);
  }
}

export function checkKeyPixels(flight: Flight): void {
  for (const structure of structuresHere(flight)) {
    const erased = structure.keyPixels.map(([x, y]) => getDotColor(flight.pc, x, y) === 0);
    // The radar building stands until all four of its own are gone.
    if (structure.name === "radarBuilding" ? !erased.includes(false) : erased.includes(true))
      demolish(flight, structure, 5);
  }
}

/** For a raider that gets through, which need not be in view. */
export function loseWestHeadquarters(flight: Flight): void {
  if (isDestroyed(flight, "westHeadquarters")) return;
  recordKill(flight, "westHeadquarters");
  say(flight, "West Base does not answer.");
}
