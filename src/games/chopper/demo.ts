import type { Demo } from "../../core/demo.ts";
import { parseRun } from "../../core/input-script.ts";
import { createCgaDisplay } from "../../machines/pc/index.ts";
import { BUTTONS, type Button, KEYS } from "./buttons.ts";
import { DEMO_RUN } from "./content/demo-run.ts";
import { flightScreen } from "./rules/flight/picture.ts";
import { startSettings } from "./rules/flight/settings.ts";
import { startFlight } from "./rules/flight/start.ts";
import { type Flight, WEST_BASE } from "./rules/flight/state.ts";
import { tickFlight } from "./rules/flight/step.ts";

export const chopperDemo = (): Demo<Flight, Button> => ({
  game: {
    id: "chopper",
    keys: KEYS,
    // The cabinet's pictures follow the player's choice of this.
    switches: { flashing: { label: "Flashing", hint: "", initial: true } },
    tick: tickFlight,
    createPainter() {
      const display = createCgaDisplay();
      return (flight, { switches }) => display(flightScreen(flight, switches));
    },
  },
  // The total war, from the pad.
  start: () =>
    startFlight({ mission: 11, level: 1, zone: WEST_BASE, night: false, settings: startSettings(), bare: false }),
  inputs: parseRun(DEMO_RUN, BUTTONS),
});
