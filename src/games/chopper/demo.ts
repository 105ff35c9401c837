import { type Demo, parseRun } from "../../core/index.ts";
import { BUTTONS, type Button } from "./controls.ts";
import { DEMO_RUN } from "./demo-run.ts";
import { startFlight } from "./flight/start.ts";
import { WEST_BASE } from "./flight/state.ts";
import { chopper } from "./game.ts";
import type { State } from "./screens/state.ts";

/** The start of the total war, on the pad. */
export function startDemo(): State {
  const state = chopper.start(chopper.save.fresh(), 0);
  const flight = startFlight({
    mission: 11,
    level: 1,
    zone: WEST_BASE,
    night: false,
    settings: state.settings,
    bare: false,
  });
  return { ...state, screen: "flight", flight };
}

export const chopperDemo = (): Demo<State, Button> => ({
  game: chopper,
  start: startDemo,
  inputs: parseRun(DEMO_RUN, BUTTONS),
});
