// The panel is written straight over the scenery, and is as solid as anything else on the screen.
import { gotoXY, write } from "../../../../machines/pc/index.ts";
import { FIT, type Flight, isAboard } from "./state.ts";

const PLACES = {
  message: [1, 1],
  question: [1, 2],
  gear: [29, 1],
  rounds: [29, 23],
  chopper: [25, 24],
  pilot: [29, 25],
};

const HULL_WORDS = ["wrecked", "hanging", "smoking", "dented", "shiny"];
const HEALTH_WORDS = ["dead", "ouch", "sore", "fit", "super"];

export function writeLine(flight: Flight, line: keyof typeof PLACES, text: string): void {
  const before = flight.panel[line] ?? "";
  if (flight.bare || text === before) return;
  gotoXY(flight.pc, PLACES[line][0], PLACES[line][1]);
  write(flight.pc, text.padEnd(before.length));
  flight.panel[line] = text;
}

/** A message has 28 columns. */
export const say = (flight: Flight, message: string): void => writeLine(flight, "message", message);

export const showGear = (flight: Flight): void =>
  writeLine(flight, "gear", flight.chopper.gear === "up" ? "Gear up" : "Gear down");

function hullWord(hull: number): string {
  if (hull >= 200) return "cosmic";
  if (hull >= 100) return "mighty";
  return HULL_WORDS[Math.max(hull, 0)] ?? "sturdy";
}

export function updatePanel(flight: Flight): void {
  const { health } = flight.pilot;
  writeLine(flight, "rounds", `Ammo ${flight.rounds}`);
  writeLine(flight, "chopper", `Chopper ${hullWord(flight.chopper.hull)}`);
  if (!isAboard(flight) || health !== FIT || flight.panel.pilot)
    writeLine(flight, "pilot", `Pilot ${HEALTH_WORDS[health]}`);
}
