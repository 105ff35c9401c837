// Messages and happenings that belong to particular missions.
import { putPic } from "../../../../machines/pc/index.ts";
import { paintBox } from "../../draw/shapes.ts";
import { CAPSULE } from "../../draw/sprites.ts";
import { MISSIONS, PRACTICE } from "../career/missions.ts";
import { say } from "./panel.ts";
import { beatOf, type Flight, isAboard, isDead, isDestroyed, placeOf, WEST_BASE } from "./state.ts";
import { isBetween, isInView } from "./things.ts";

const NIGHT_TICK = 80;
const HURRY_TICK = 200;
const HINT_BEAT = 6;
const CAPSULE_MISSION = 8;
const CAPSULE_ZONE = 11;

function practiceHint(flight: Flight): string {
  const round = Math.floor(flight.tick / 60);
  const [enemy] = flight.helicopters;
  if (round === 0) return "Up flies. Mind the roof.";
  if (isDestroyed(flight, "firstHelicopter")) {
    return flight.zone === WEST_BASE ? "Gear down. Land in the cave." : "Got it! Now fly home, west.";
  }
  if (isAboard(flight) && flight.chopper.gear === "parked") return "The Up key climbs. Try it.";
  if (round === 1) return "Out of the cave, then east.";
  if (!enemy) return round % 2 && flight.chopper.gear === "down" ? "Raise the gear to fly well." : "Keep going east.";
  if (isInView(enemy) || round % 2) return "Shoot the helicopter down!";
  return enemy.x < flight.pilot.x ? "The helicopter is west." : "The helicopter is east.";
}

export function givePrompts(flight: Flight): void {
  if (isDead(flight)) return;
  if (flight.mission === PRACTICE && beatOf(flight) === HINT_BEAT) say(flight, practiceHint(flight));
  if (flight.night && flight.tick === NIGHT_TICK) say(flight, "Night. Lights cost extra.");
  if (flight.tick === HURRY_TICK && MISSIONS[flight.mission].limitMs) say(flight, "Hurry! The clock is running.");
}

export function checkCapsule(flight: Flight): void {
  if (flight.mission !== CAPSULE_MISSION || placeOf(flight) !== CAPSULE_ZONE || flight.hasCapsule) return;
  const { x, y } = flight.pilot;
  flight.hasCapsule = !isAboard(flight) && !isDead(flight) && isBetween(x, 49, 54) && y > 170;
  if (flight.hasCapsule) {
    paintBox(flight.pc, 50, 174, 2, 1, 0);
    say(flight, "Capsule found. It is sticky.");
  } else putPic(flight.pc, CAPSULE, 50, 174);
}
