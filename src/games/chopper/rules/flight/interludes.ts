// While one of these plays, the world stands still.
import { clamp } from "../../../../core/clamp.ts";
import type { Input } from "../../../../core/index.ts";
import { noSound, sound, spend } from "../../../../machines/pc/index.ts";
import type { Button } from "../../buttons.ts";
import { DISCS, drawRing } from "../../draw/fire.ts";
import { say, writeLine } from "./panel.ts";
import { AFTER_JUMP } from "./pilot.ts";
import { changeSetting } from "./settings.ts";
import { endMission, type Flight, type Interlude, isAboard, isDead } from "./state.ts";
import { enterZone, shiftZone } from "./zones.ts";

const SHOW_FRAME_MS = 16;
const WAIT_FRAME_MS = 50;
/** Without a limit, the largest crashes would take a quarter of a minute. */
const LONGEST_RING_MS = 16;

/** Returns whether it is over. Drawing speed set the pace in DOS, so a ring's time goes with its size and its discs. */
function playExplosion({ pc }: Flight, show: Extract<Interlude, { kind: "explosion" }>): boolean {
  const { explosion, cga } = show;
  const { shape, radius, cleared } = explosion;
  while (pc.spentMs < SHOW_FRAME_MS && show.ringsDone < radius + cleared) {
    const burning = ++show.ringsDone <= radius;
    const ring = burning ? show.ringsDone : show.ringsDone - radius;
    drawRing({ ...pc, cga }, explosion, ring, burning);
    const erasingHz = shape === "crash" ? 45 : 65;
    sound(pc, (burning ? 60 : erasingHz) - ring);
    spend(pc, Math.min((ring * DISCS[shape].length) / 6, LONGEST_RING_MS) / (burning ? 1 : 2));
  }
  if (show.ringsDone < radius + cleared) return false;
  noSound(pc);
  return true;
}

/** Returns whether it has been answered. */
function ask(flight: Flight, { typed, pressed }: Input<Button>): boolean {
  // Shift, on its way to a capital Y, is not an answer.
  const strokes = typed.filter(({ repeat, text }) => text && !repeat);
  writeLine(flight, "question", "Coming home? Y or fire: yes.");
  if (!strokes.length && !pressed.length) return false;
  writeLine(flight, "question", "");
  if (pressed.includes("gun") || pressed.includes("leftClick") || strokes.some(({ text }) => /y/i.test(text))) {
    say(flight, "Home. Kettle on.");
    endMission(flight);
  } else say(flight, "Off you go, then.");
  return true;
}

function returnFromCave(flight: Flight): void {
  if (isAboard(flight)) return;
  shiftZone(flight, -1);
  const x = clamp(flight.chopper.x - 3, 5, 302);
  Object.assign(flight.pilot, { state: "air", x, y: 100, vx: 0, vy: 0, parachuteTimer: AFTER_JUMP });
  enterZone(flight);
}

function wait(flight: Flight, pause: Exclude<Interlude, { kind: "explosion" }>, input: Input<Button>): boolean {
  noSound(flight.pc);
  spend(flight.pc, WAIT_FRAME_MS);
  // Keys pressed in a long pause would otherwise all act at once when it ended. Only settings are worth keeping.
  if (pause.kind !== "flash") for (const key of flight.keyboard.queue.splice(0)) changeSetting(flight, key);
  if (pause.kind === "question") return isDead(flight) || ask(flight, input);
  if (pause.kind === "delivery") say(flight, "Device delivered. Go home.");
  pause.leftMs -= WAIT_FRAME_MS;
  if (pause.leftMs > 0) return false;
  if (pause.kind === "power") returnFromCave(flight);
  return true;
}

export function playInterlude(flight: Flight, input: Input<Button>): void {
  const [interlude] = flight.interludes;
  const over = interlude.kind === "explosion" ? playExplosion(flight, interlude) : wait(flight, interlude, input);
  if (over) flight.interludes.shift();
}
