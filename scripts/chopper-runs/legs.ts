// Places are measured from the west edge of the West Base's zone.
import type { Button } from "../../src/games/chopper/buttons.ts";
import { STRUCTURES } from "../../src/games/chopper/rules/enemies/sites.ts";
import {
  type Flight,
  homeX,
  isAboard,
  isDestroyed,
  WEST_BASE,
  ZONE_WIDTH,
} from "../../src/games/chopper/rules/flight/state.ts";
import type { Leg } from "./search.ts";

export const at = (zone: number, x: number): number => (zone - WEST_BASE) * ZONE_WIDTH + x;

/** The speed from which it can still stop in `distance`. */
const approach = (distance: number, most: number): number =>
  Math.sign(distance) * Math.min(most, Math.sqrt(0.3 * Math.abs(distance)), Math.abs(distance) / 4);

function steer(flight: Flight, x: number, y: number, speed: number, drift = 0): (Button | false)[] {
  const { chopper } = flight;
  const across = approach(x - homeX(flight, chopper.x), speed) + drift - chopper.vx;
  const down = approach(y - chopper.y, 3) - chopper.vy - chopper.sink;
  if (chopper.gear === "parked") return ["up"];
  return [down < -0.25 && "up", down > 0.25 && "down", across < -0.25 && "left", across > 0.25 && "right"];
}

export const flyTo = (x: number, y: number, gear: "up" | "down" = "up", speed = 12): Leg => ({
  isDone: (flight) => Math.abs(homeX(flight, flight.chopper.x) - x) < 4 && Math.abs(flight.chopper.y - y) < 2.5,
  leastHull: 3,
  pilot(roll) {
    const [cruise, top] = [roll(20, 62), speed * roll(0.7, 1)];
    return (flight) => {
      const far = Math.abs(homeX(flight, flight.chopper.x) - x) > 70;
      const shift = flight.chopper.gear !== gear && flight.chopper.gear !== "parked" && flight.chopper.y < 163;
      return [shift && "gear", ...steer(flight, x, far ? cruise : y, top)];
    };
  },
});

export const land: Leg = {
  isDone: ({ chopper }) => chopper.gear === "parked",
  leastHull: 3,
  pilot:
    () =>
    ({ chopper: { vx, vy, sink, gear } }) => [
      gear === "up" && "gear",
      vy + sink > 0.75 && "up",
      vx > 0 && "left",
      vx < 0 && "right",
      vy < 0.25 && "down",
    ],
};

export const waitFor = (isDone: Leg["isDone"], key: Button | false = false): Leg => ({
  isDone,
  pilot: () => () => [key],
});

function locate(flight: Flight, name: string): { x: number; y: number; vx: number } {
  const structure = STRUCTURES.find((known) => known.name === name);
  if (structure) return { x: at(structure.zone, structure.corner[0] + 5), y: structure.corner[1], vx: 0 };
  if (name === "tank" && flight.tank?.zone) return { ...flight.tank, x: at(flight.tank.zone, flight.tank.x), vx: 0 };
  const aircraft = flight.helicopters.find((known) => known.name === name) ?? Reflect.get(flight, name);
  // A helicopter that has not taken off yet must be flushed out.
  if (!aircraft) return { x: at(flight.waitingZones[0] ?? flight.zone, 200), y: 130, vx: 0 };
  return { x: homeX(flight, aircraft.x), y: aircraft.y, vx: name.endsWith("Helicopter") ? 0 : aircraft.vx };
}

export const destroy = (name: string, weapons: readonly Button[] = ["gun", "gun", "bomb", "missile"]): Leg => ({
  isDone: (flight) => isDestroyed(flight, name) && !flight.contaminated,
  pilot(roll) {
    const weapon = weapons[Math.floor(roll(0, weapons.length))];
    const drops = weapon === "bomb" || weapon === "megaBomb";
    const [standOff, above, range, eagerness] = [
      drops ? roll(-60, 60) : roll(-150, 150),
      roll(0, 90),
      roll(30, 220),
      roll(0.05, 0.4),
    ];
    const [cruise, top] = [roll(20, 62), roll(7, 12)];
    return (flight) => {
      const target = locate(flight, name);
      const distance = Math.abs(target.x - homeX(flight, flight.chopper.x));
      const y = distance > 200 ? cruise : Math.min(Math.max(target.y - above, 16), 100);
      const fires = distance < (drops ? range / 2 : range) && roll(0, 1) < eagerness;
      return [fires && weapon, ...steer(flight, target.x + standOff, y, top - target.vx, target.vx)];
    };
  },
});

/** Two missiles from the ceiling, and then through the hole. */
export const breakThrough = (zone: number, direction: 1 | -1): Leg[] => [
  flyTo(at(zone, direction > 0 ? 170 : 150), 16),
  {
    isDone: (flight) => flight.zone === zone + direction && Math.abs(flight.chopper.x - 155) < 110,
    leastHull: 3,
    pilot(roll) {
      const [first, second, y, speed] = [roll(16, 24), roll(16, 30), roll(26, 44), roll(1, 4)];
      let fired = 0;
      return (flight) => {
        const { chopper, projectiles } = flight;
        const height = fired > 1 ? y : fired ? second : first;
        const ready =
          fired < 2 && !projectiles.length && chopper.vx * direction > 0 && Math.abs(chopper.y - height) < 2;
        if (ready) fired++;
        return [ready && "missile", ...steer(flight, at(zone + direction, 155), height, fired > 1 ? speed : 0.5)];
      };
    },
  },
];

export const stepOut = waitFor(({ pilot }) => pilot.state === "standing", "eject");

/** Runs, with the odd jump, towards `x` until `isDone`. */
export const walk = (x: number, isDone: Leg["isDone"]): Leg => ({
  isDone: (flight) => isDone(flight) && (isAboard(flight) || flight.pilot.state === "standing"),
  pilot(roll) {
    const [haste, spring] = [roll(0.1, 1), Math.max(0, roll(-0.5, 0.6))];
    return (flight) => {
      const key = x < homeX(flight, flight.pilot.x) ? "left" : "right";
      return flight.pilot.state === "standing" ? [roll(0, 1) < spring && "up", roll(0, 1) < haste && key] : [];
    };
  },
});

export const grenade = (name: string, key: Button): Leg => ({
  isDone: (flight) => isDestroyed(flight, name),
  pilot(roll) {
    const [pace, eagerness] = [roll(0, 0.2), roll(0.02, 0.1)];
    return () => [roll(0, 1) < eagerness && key, roll(0, 1) < pace && (key === "grenadeEast" ? "right" : "left")];
  },
});
