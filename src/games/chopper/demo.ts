import { type Demo, parseRun } from "../../core/index.ts";
import { createDisplay } from "../../machines/pc/index.ts";
import { BUTTONS, type Button, KEYS } from "./controls.ts";
import { DEMO_RUN } from "./demo-run.ts";
import { flightScreen } from "./flight/picture.ts";
import { startSettings } from "./flight/settings.ts";
import { startFlight } from "./flight/start.ts";
import { type Flight, WEST_BASE } from "./flight/state.ts";
import { tickFlight } from "./flight/step.ts";

export const chopperDemo = (): Demo<Flight, Button> => ({
  game: {
    id: "chopper",
    keys: KEYS,
    // The cabinet's pictures follow the player's choice of this.
    switches: { flashing: { label: "Flashing", hint: "", initial: true } },
    tick: tickFlight,
    createPainter() {
      const display = createDisplay();
      return (flight, { switches }) => display(flightScreen(flight, switches));
    },
  },
  // The total war, from the pad.
  start: () =>
    startFlight({ mission: 11, level: 1, zone: WEST_BASE, night: false, settings: startSettings(), bare: false }),
  inputs: parseRun(DEMO_RUN, BUTTONS),
});
