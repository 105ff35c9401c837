// One tick of the world. The order matters, because each thing feels the screen as the ones before it left it.
import type { Input } from "../../../../core/index.ts";
import { finishTick, moveMouse } from "../../../../machines/pc/index.ts";
import { type Button, queueKeys } from "../../buttons.ts";
import { moveCruiseMissile } from "../enemies/cruise-missile.ts";
import { fireEnemies } from "../enemies/fire.ts";
import { moveHelicopters } from "../enemies/helicopters.ts";
import { movePlane } from "../enemies/plane.ts";
import { moveSoldiers } from "../enemies/soldiers.ts";
import { moveTank } from "../enemies/tank.ts";
import { checkContact, limitSpeed, moveChopper, steerChopper } from "./chopper.ts";
import { checkBoarding, flyRescue, leaveChopper, mustAutoEject } from "./ejection.ts";
import { settleExplosions } from "./explosions.ts";
import { playInterlude } from "./interludes.ts";
import { fireByMouse, flyByMouse, moveStick, walkByMouse } from "./mouse.ts";
import { checkPad } from "./pads.ts";
import { updatePanel } from "./panel.ts";
import { fall, jump, run, walk } from "./pilot.ts";
import { moveProjectiles } from "./projectiles.ts";
import { checkCapsule, givePrompts } from "./prompts.ts";
import { checkChamber } from "./secrets.ts";
import { changeSetting, flipSwitch, PACES } from "./settings.ts";
import { playEffect, playEngine } from "./sounds.ts";
import { beatOf, endMission, type Flight, isAboard, isDead } from "./state.ts";
import { useWeapon } from "./weapons.ts";
import { checkZoneEdge } from "./zones.ts";

const TICK_MS = 35;
const TERRAFORM_PUSH = 10;
const MOURNING_BEAT = 31;

/** What the steps of one tick share. */
interface Turn {
  key?: Button;
  /** The key and the mouse have had their effect. */
  acted: boolean;
  effectPlaying: boolean;
}

function shoot(flight: Flight, turn: Turn): void {
  useWeapon(flight, turn.key);
  if (flight.settings.mouse) fireByMouse(flight);
  turn.acted = true;
}

function actAboard(flight: Flight, turn: Turn): void {
  if (!isAboard(flight)) return;
  const automatic = mustAutoEject(flight);
  if (automatic || turn.key === "eject") {
    leaveChopper(flight, automatic);
    turn.acted = true;
  } else {
    steerChopper(flight, turn.key);
    flipSwitch(flight, turn.key);
    if (flight.settings.mouse) flyByMouse(flight);
    if (flight.chopper.terraforming) flight.chopper.vy += TERRAFORM_PUSH;
    shoot(flight, turn);
  }
  limitSpeed(flight);
}

function holdParked({ chopper }: Flight): void {
  if (chopper.gear !== "parked") return;
  chopper.vx = 0;
  chopper.vy = Math.min(chopper.vy, 0);
}

function actStanding(flight: Flight, turn: Turn): void {
  const { pilot } = flight;
  if (pilot.state !== "standing" || isDead(flight)) return;
  if (turn.key === "left") run(flight, -1, pilot.vx - 1);
  if (turn.key === "right") run(flight, 1, pilot.vx + 1);
  if (turn.key === "up") jump(flight);
  if (flight.settings.mouse) walkByMouse(flight);
  shoot(flight, turn);
}

function movePilot(flight: Flight, turn: Turn): void {
  if (flight.pilot.state === "air") {
    fall(flight);
    if (!turn.acted && !isDead(flight)) shoot(flight, turn);
  }
  if (flight.pilot.state === "standing") walk(flight);
}

function runEngine(flight: Flight, turn: Turn): void {
  if (!turn.effectPlaying) playEngine(flight);
}

function mourn(flight: Flight): void {
  if (isDead(flight) && beatOf(flight) === MOURNING_BEAT) endMission(flight);
}

const STEPS: readonly ((flight: Flight, turn: Turn) => void)[] = [
  moveTank,
  checkContact,
  actAboard,
  holdParked,
  actStanding,
  moveChopper,
  checkPad,
  moveSoldiers,
  movePilot,
  moveCruiseMissile,
  movePlane,
  checkBoarding,
  flyRescue,
  givePrompts,
  runEngine,
  checkZoneEdge,
  moveHelicopters,
  fireEnemies,
  moveProjectiles,
  checkCapsule,
  checkChamber,
  mourn,
];

/** Returns how long the tick lasts. Busy ticks are shorter, which made up for drawing time on slow machines. */
function stepWorld(flight: Flight): number {
  flight.tick++;
  const turn: Turn = { key: flight.keyboard.queue.shift(), acted: false, effectPlaying: playEffect(flight) };
  moveStick(flight);
  changeSetting(flight, turn.key);
  for (const step of STEPS) {
    step(flight, turn);
    settleExplosions(flight);
    if (flight.endedMs !== undefined) break;
  }
  updatePanel(flight);
  return TICK_MS - Math.floor(flight.projectiles.length / 3);
}

/** The virtual clock keeps the game's own time, so time limits are as hard at one speed as at another. */
export function tickFlight(flight: Flight, input: Input<Button>): ReturnType<typeof finishTick> {
  const { pc, settings } = flight;
  const { pointer, held } = input;
  queueKeys(flight.keyboard, input, pc.clockMs);
  if (flight.interludes.length) playInterlude(flight, input);
  else {
    moveMouse(pc, pointer.dx, pointer.dy, Number(held.includes("leftClick")) + 2 * Number(held.includes("rightClick")));
    pc.spentMs = Math.max(stepWorld(flight), pc.spentMs);
  }
  const { ms, sound } = finishTick(pc, 1);
  const pace = PACES[settings.speed];
  const heard = settings.sound === "off" ? sound.filter(({ value }) => !value) : sound;
  return { ms: ms * pace, sound: heard.map((write) => ({ ...write, ms: write.ms * pace })) };
}

export const isOver = (flight: Flight): boolean => flight.endedMs !== undefined && !flight.interludes.length;
