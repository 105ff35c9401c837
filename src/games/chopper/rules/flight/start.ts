import { createCgaPc } from "../../../../machines/pc/index.ts";
import { MISSIONS } from "../career/missions.ts";
import { HELIPADS } from "../enemies/helicopters.ts";
import { seatPilot } from "./chopper.ts";
import { FIT, type Flight, FULL_ROUNDS, HEAVY_WEAPONS, homeX, NEW_HULL, WEST_BASE, ZONE_WIDTH } from "./state.ts";
import { atRest } from "./things.ts";
import { enterZone } from "./zones.ts";

export type Orders = Pick<Flight, "mission" | "level" | "night" | "zone" | "settings" | "bare">;

function deployEnemies(flight: Flight): void {
  const { helicopterAt, planeAt, missile, grounded = [], airlift } = MISSIONS[flight.mission];
  const origin = homeX(flight, 0);
  flight.waitingZones = Object.keys(HELIPADS)
    .map(Number)
    .filter((zone) => !grounded.includes(zone));
  flight.tank = airlift ? atRest(ZONE_WIDTH, 0) : { ...atRest(150, 149), zone: 11 };
  if (helicopterAt) flight.helicopters.push({ ...atRest(helicopterAt - origin, 50), name: "firstHelicopter" });
  if (planeAt) flight.plane = { ...atRest(planeAt - origin, 20), toughness: 7, engine: "strong" };
  if (missile) flight.cruiseMissile = { x: missile.at - origin, y: 50, vx: -missile.speed, vy: -1 };
}

/** The chopper starts a pixel above its pad, and lands on the first tick. */
export function startFlight(orders: Orders): Flight {
  const pad = orders.zone === WEST_BASE ? atRest(25, 163) : atRest(75, 148);
  const flight: Flight = {
    ...orders,
    settings: { ...orders.settings },
    pc: createCgaPc(),
    keyboard: { queue: [] },
    stick: { x: 0, y: 0, sunk: 0 },
    tick: 0,
    palette: orders.night ? 1 : 0,
    chopper: { ...pad, gear: "down", hull: NEW_HULL, sink: 0 },
    pilot: { ...pad, state: "aboard", health: FIT, parachuteTimer: 0 },
    rounds: FULL_ROUNDS[orders.level],
    roundsAboard: 0,
    missiles: HEAVY_WEAPONS,
    megaBombs: HEAVY_WEAPONS,
    hasPower: false,
    projectiles: [],
    helicopters: [],
    waitingZones: [],
    soldiers: [],
    fuses: [],
    scars: [],
    interludes: [],
    effects: {},
    panel: {},
    destroyed: [],
    missileReachedBase: false,
    hasCapsule: false,
    ejections: 0,
    hitsTaken: 0,
  };
  seatPilot(flight);
  if (!flight.bare) deployEnemies(flight);
  enterZone(flight);
  return flight;
}
