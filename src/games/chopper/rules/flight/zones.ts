// The world is a row of fixed screens. The view flips, and follows the pilot.
import { clearDevice, palette, setBkColor } from "../../../../machines/pc/index.ts";
import { drawScar } from "../../draw/fire.ts";
import { drawLandscape } from "../../draw/landscape.ts";
import { eraseShelf } from "../enemies/cruise-missile.ts";
import { scramble } from "../enemies/helicopters.ts";
import { structuresHere } from "../enemies/structures.ts";
import { hangingTank } from "../enemies/tank.ts";
import { showChopper } from "./chopper.ts";
import { showGear, updatePanel } from "./panel.ts";
import { showPilot } from "./pilot.ts";
import { enterSecret, HIDDEN_ZONE } from "./secrets.ts";
import { EAST_BASE, type Flight, isAboard, placeOf, WEST_BASE, ZONE_WIDTH } from "./state.ts";

const BLACK = 0;
const BLUE = 1;

/** Draws the zone afresh. Explosions have left their scars, but bites and tunnels are forgotten. */
export function enterZone(flight: Flight): void {
  const { pc, chopper, pilot, tank, plane, cruiseMissile, helicopters, soldiers } = flight;
  const place = placeOf(flight);
  for (const thing of [chopper, pilot, tank, plane, cruiseMissile, ...helicopters, ...soldiers]) {
    if (thing) thing.drawn = undefined;
  }
  flight.projectiles = [];
  flight.panel = {};
  clearDevice(pc);
  palette(pc, flight.palette);
  setBkColor(pc, flight.night || place === HIDDEN_ZONE ? BLACK : BLUE);
  drawLandscape(pc, place);
  for (const { draw, corner } of structuresHere(flight)) draw(pc, ...corner);
  for (const scar of flight.scars) if (scar.zone === place) drawScar(pc, scar);
  eraseShelf(flight);
  scramble(flight);
  enterSecret(flight);
  if (place === WEST_BASE || place === EAST_BASE) showGear(flight);
  updatePanel(flight);
  showChopper(flight);
  if (!isAboard(flight)) showPilot(flight);
}

/** Moves the view one zone east (1) or west (-1), and everything else the other way. */
export function shiftZone(flight: Flight, direction: number): void {
  const { chopper, plane, cruiseMissile, helicopters } = flight;
  const leftBehind = chopper.gear === "parked" && !isAboard(flight);
  flight.zone += direction;
  // A flying chopper moves less than a zone, so that it comes in clear of the edge.
  if (leftBehind) chopper.x -= direction * ZONE_WIDTH;
  else chopper.x += direction > 0 ? -295 : 300;
  for (const aircraft of [plane, cruiseMissile, hangingTank(flight), ...helicopters]) {
    if (aircraft) aircraft.x -= direction * ZONE_WIDTH;
  }
}

export function checkZoneEdge(flight: Flight): void {
  const { pilot } = flight;
  if (pilot.x >= 1 && pilot.x <= 313) return;
  const direction = pilot.x < 1 ? -1 : 1;
  shiftZone(flight, direction);
  pilot.x = direction > 0 ? 5 : 302;
  enterZone(flight);
}
