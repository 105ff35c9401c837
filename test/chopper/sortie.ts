import { readFileSync } from "node:fs";
import { paintBox } from "../../src/games/chopper/draw/shapes.ts";
import { createChopper } from "../../src/games/chopper/game.ts";
import { seatPilot } from "../../src/games/chopper/rules/flight/chopper.ts";
import { startFlight } from "../../src/games/chopper/rules/flight/start.ts";
import { enterZone } from "../../src/games/chopper/rules/flight/zones.ts";
import { depart } from "../../src/games/chopper/scenes/menus.ts";
import { getDotColor } from "../../src/machines/pc/index.ts";
import { switchOn } from "../support/player.ts";

const chopper = createChopper();

export const storedRun = (name) => readFileSync(`test/chopper/runs/${name}.txt`, "utf8");

/** The game with the 1990 colours and controls, under which the stored runs were recorded. */
export const tapping = (options = {}) =>
  switchOn(chopper, { ...options, switches: { holdToFly: false, bright: false, ...options.switches } });

/**
 * A mission under way. Without `at` the chopper is on the pad; with it, it hovers there with its gear up.
 * `onFoot` stands the pilot outside, `ground` adds flat land, and `peace` keeps the helicopters at home.
 */
export function sortie({
  mission = 4,
  level = 1,
  base = 3,
  zone = base,
  night = false,
  at,
  onFoot,
  ground,
  peace,
  ...options
} = {}) {
  const player = tapping(options);
  const { state } = player;
  const flight = startFlight({ mission, level, zone: base, night, settings: state.settings, bare: false });
  Object.assign(state, { scene: "flight", flight });
  if (mission) depart(player);
  if (peace) flight.waitingZones = [];
  if (at) Object.assign(flight.chopper, { gear: "up", ...at });
  seatPilot(flight);
  if (onFoot) Object.assign(flight.pilot, { state: "standing", ...onFoot });

  const replaySupport = {
    flight,
    /** Goes straight to a zone, leaving enemy aircraft where they are in the world. */
    jumpTo(to) {
      for (const aircraft of [flight.plane, flight.cruiseMissile, ...flight.helicopters]) {
        if (aircraft) aircraft.x -= 320 * (to - flight.zone);
      }
      flight.zone = to;
      enterZone(flight);
    },
    /** Runs ticks of the world, watching any explosions on the way. */
    wait(ticks, parts = {}) {
      const end = flight.tick + ticks;
      player.until(() => flight.tick >= end || flight.endedMs !== undefined, parts);
    },
    tap(...buttons) {
      for (const button of buttons) {
        player.until(() => !flight.interludes.length);
        player.tick({ pressed: [button] });
      }
    },
    /** Makes a projectile burst at a point, by putting it there beside a speck. */
    burst(x, y, strength = 5) {
      paintBox(flight.pc, Math.round(x) + 1, Math.round(y), 1, 1, 1);
      flight.projectiles.push({ kind: "shot", strength, heading: 0, x, y, vx: 0, vy: -0.3 });
      replaySupport.wait(1);
    },
    pixel: (x, y) => getDotColor(flight.pc, x, y),
    /** How many pixels of a box are solid, or are of one colour. */
    count(left, top, right, bottom, colour) {
      let total = 0;
      for (let y = top; y <= bottom; y++) {
        for (let x = left; x <= right; x++)
          total += colour ? replaySupport.pixel(x, y) === colour : replaySupport.pixel(x, y) > 0;
      }
      return total;
    },
    /** Sets the chopper down on a pad, says yes, and returns the report. */
    comeHome(to = 3) {
      Object.assign(flight.chopper, { vx: 0, vy: 0, gear: "parked" }, to === 3 ? { x: 25, y: 164 } : { x: 75, y: 149 });
      Object.assign(flight, { helicopters: [], plane: undefined, cruiseMissile: undefined, tick: 333 });
      seatPilot(flight);
      replaySupport.jumpTo(to);
      player.until(() => flight.interludes[0]?.kind === "question");
      player.type("y");
      return replaySupport.report();
    },
    die() {
      Object.assign(flight.chopper, { y: 210, gear: "up" });
      return replaySupport.report();
    },
    report() {
      player.until(({ scene }) => scene === "result");
      return state.report;
    },
  };
  if (zone !== base || at || onFoot) replaySupport.jumpTo(zone);
  if (ground) paintBox(flight.pc, 0, ground, 320, 175 - ground, 1);
  return Object.assign(player, replaySupport);
}

/** In a zone with no scenery of its own, over flat land at row 160. */
export const overPlain = (at, options = {}) => sortie({ zone: 30, ground: 160, at: { x: 100, ...at }, ...options });

/** The same, standing at x with the chopper parked far to the west. */
export const onPlain = (x, options = {}) =>
  overPlain({ x: 10, y: 159, gear: "parked" }, { onFoot: { x, y: 159 }, ...options });

export const inSky = (at, options) => sortie({ zone: 30, at: { x: 100, y: 80, ...at }, ...options });
