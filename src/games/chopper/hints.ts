// What the original kept in the player's head, shown outside the picture.
import type { Note, View } from "../../core/index.ts";
import type { Button } from "./buttons.ts";
import { BRIEFINGS } from "./content/briefings.ts";
import { countTargetsHit, MISSIONS } from "./rules/career/missions.ts";
import { type Flight, isAboard, isDead, WEST_BASE } from "./rules/flight/state.ts";

const TOTAL_WAR = 11;
/** The missions whose aims already say which base to end at. */
const ERRANDS = [6, 7, 8];

type Hints = readonly (readonly [Button, string])[];

const ABOARD: Hints = [
  ["gun", "fire"],
  ["bomb", "bomb"],
  ["megaBomb", "mega bomb"],
  ["missile", "missile"],
  ["gear", "gear"],
  ["eject", "eject"],
];
const OUTSIDE: Hints = [
  ["up", "jump"],
  ["gun", "grenade west"],
  ["bomb", "grenade east"],
];

function aimOf(flight: Flight): string {
  const { mission } = flight;
  const isDone = ["done", "late", "tankToo", "pilotGlows", "baseGlows"].includes(MISSIONS[mission].outcome(flight));
  if (!isDone || ERRANDS.includes(mission) || isDead(flight)) return BRIEFINGS[mission].aim;
  return "Done. Land on the pad at mile 0 or 12, gear down.";
}

export function flightNotes(flight: Flight, { keyNames }: View<Button>): Note[] {
  const { limitMs } = MISSIONS[flight.mission];
  const notes: Note[] = [
    { label: "Aim", text: aimOf(flight) },
    { label: "Missiles", text: `${flight.missiles}` },
    { label: "Mega bombs", text: `${flight.megaBombs}` },
    { label: "Mile", text: `${flight.zone - WEST_BASE}` },
  ];
  if (flight.mission === TOTAL_WAR) notes.push({ label: "Destroyed", text: `${countTargetsHit(flight)} of 9` });
  if (limitMs) {
    const leftMs = limitMs - (flight.deliveredMs ?? flight.endedMs ?? flight.pc.clockMs);
    notes.push({ label: "Time left", text: `${Math.max(0, Math.ceil(leftMs / 1000))} s` });
  }
  if (flight.settings.mouse)
    return [...notes, { text: `Click the picture to use the mouse · ${keyNames.mouse[0]} keys` }];
  const hints = (isAboard(flight) ? ABOARD : OUTSIDE).flatMap(([button, action]) => {
    const [key] = keyNames[button];
    // A touch control that is labelled with what it does needs no hint.
    return key.length > 1 && action.startsWith(key.toLowerCase()) ? [] : `${key} ${action}`;
  });
  return [...notes, { text: hints.join(" · ") }];
}
