// The keys that change how the game runs, and those for the palette and for terraforming.
import { palette, setBkColor } from "../../../../machines/pc/index.ts";
import type { Button } from "../../buttons.ts";
import { say } from "./panel.ts";
import { centreStick, type Flight, type Settings } from "./state.ts";

/** How much longer than usual a tick lasts. */
export const PACES: Readonly<Record<Settings["speed"], number>> = { normal: 1, slow: 1.5, fast: 0.75 };

const NEXT_SPEED = { normal: "slow", slow: "fast", fast: "normal" } as const;
export const NEXT_SOUND = { all: "no engine", "no engine": "off", off: "all" } as const;

export const startSettings = (): Settings => ({ autoEject: true, mouse: false, sound: "all", speed: "normal" });

export function changeSetting(flight: Flight, key: Button | undefined): void {
  const { settings } = flight;
  if (key === "mouse") {
    settings.mouse = !settings.mouse;
    centreStick(flight);
    say(flight, settings.mouse ? "Mouse on." : "Mouse off.");
  } else if (key === "speed") {
    settings.speed = NEXT_SPEED[settings.speed];
    say(flight, `Speed: ${settings.speed}.`);
  } else if (key === "sound") {
    settings.sound = NEXT_SOUND[settings.sound];
    say(flight, `Sound: ${settings.sound}.`);
  }
}

/** The switches that are in the cockpit. */
export function flipSwitch(flight: Flight, key: Button | undefined): void {
  const { settings, pc, chopper } = flight;
  if (key === "autoEject") {
    settings.autoEject = !settings.autoEject;
    say(flight, settings.autoEject ? "Auto-eject on." : "Auto-eject off. Brave.");
  } else if (key === "palette") {
    flight.palette = (flight.palette + 1) % 4;
    palette(pc, flight.palette);
  } else if (key === "background") setBkColor(pc, pc.cga.colourRegister + 1);
  else if (key === "terraform" && chopper.gear !== "parked") {
    chopper.terraforming = true;
    say(flight, "Landscaping...");
  }
}
