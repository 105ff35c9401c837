import { NO_INPUT } from "../../src/core/index.ts";
import type { Button } from "../../src/games/chopper/buttons.ts";
import { paintBox } from "../../src/games/chopper/draw/shapes.ts";
import { LAND } from "../../src/games/chopper/draw/sprites.ts";
import { createChopper } from "../../src/games/chopper/game.ts";
import { seatPilot } from "../../src/games/chopper/rules/flight/chopper.ts";
import { isParachuteOpen } from "../../src/games/chopper/rules/flight/pilot.ts";
import { startFlight } from "../../src/games/chopper/rules/flight/start.ts";
import { type Chopper, type Flight, isAboard, isDead, type Level } from "../../src/games/chopper/rules/flight/state.ts";
import { hide } from "../../src/games/chopper/rules/flight/things.ts";
import type { ChopperState } from "../../src/games/chopper/state.ts";
import { expectSame } from "./suite.ts";

const chopper = createChopper();

interface Case {
  readonly ground: number | null;
  readonly start: Pick<Flight, "zone" | "rounds" | "missiles" | "megaBombs"> & {
    readonly level: Level;
    readonly chopper: Chopper;
    readonly health: number;
    readonly autoEject: boolean;
  };
  readonly keys: readonly (Button | null)[];
  readonly ticks: readonly unknown[];
}

const TOLERANCE = 0.000_001;

function setScene({ ground, start }: Case, state: ChopperState): Flight {
  const { zone, level, health, rounds, missiles, megaBombs, autoEject } = start;
  const flight = startFlight({
    mission: 7,
    level,
    zone,
    night: false,
    bare: true,
    settings: { ...state.settings, autoEject },
  });
  hide(flight, flight.chopper);
  Object.assign(flight, { chopper: { ...start.chopper }, rounds, missiles, megaBombs });
  flight.pilot.health = health;
  seatPilot(flight);
  if (ground !== null) paintBox(flight.pc, 0, ground, 320, 200 - ground, LAND);
  return flight;
}

/** `actual`, with each number that is close enough to the recorded one replaced by it. */
function snap(actual: unknown, recorded: unknown): unknown {
  if (typeof actual === "number" && typeof recorded === "number") {
    return Math.abs(actual - recorded) <= TOLERANCE ? recorded : actual;
  }
  if (typeof actual !== "object" || !actual || typeof recorded !== "object" || !recorded) return actual;
  const snapped = Array.isArray(actual) ? [...actual] : { ...actual };
  for (const [key, value] of Object.entries(recorded)) Reflect.set(snapped, key, snap(Reflect.get(actual, key), value));
  return snapped;
}

export function checkChopper(recorded: Case): void {
  const state = chopper.start(chopper.save.fresh(), 0);
  const flight = setScene(recorded, state);
  Object.assign(state, { scene: "flight", flight });
  recorded.ticks.forEach((expected, index) => {
    // The recordings count no ticks while an explosion plays.
    while (flight.interludes.length) chopper.tick(state, NO_INPUT);
    const key = recorded.keys[index];
    chopper.tick(state, { ...NO_INPUT, pressed: key ? [key] : [] });
    const actual = {
      ...flight,
      pilot: { ...flight.pilot, parachute: isParachuteOpen(flight.pilot) },
      over: isDead(flight) && isAboard(flight),
      dead: isDead(flight) && !isAboard(flight),
    };
    expectSame(`tick ${index + 1}`, snap(actual, expected), expected);
  });
}
