import type { View } from "../../../../core/index.ts";
import type { Cga } from "../../../../machines/pc/index.ts";
import type { Flight } from "./state.ts";

const WHITE_BACKGROUND = 15;
const BRIGHT_PALETTE = 0x10;
/** With flashing off, an explosion larger than a mega bomb's is not shown growing. */
const LARGEST_CALM_RADIUS = 15;

function screenOf({ pc, interludes }: Flight, flashing: boolean): Cga {
  const show = interludes.find(
    (interlude) => interlude.kind === "explosion" && (flashing || interlude.explosion.radius <= LARGEST_CALM_RADIUS),
  );
  const cga = show?.kind === "explosion" ? show.cga : pc.cga;
  return flashing && interludes[0]?.kind === "flash"
    ? { ...cga, colourRegister: cga.colourRegister | WHITE_BACKGROUND }
    : cga;
}

/** What the card shows of a flight, by the player's switches. */
export function flightScreen(flight: Flight, { flashing, bright }: View["switches"]): Cga {
  const cga = screenOf(flight, flashing);
  return bright ? { ...cga, colourRegister: cga.colourRegister ^ BRIGHT_PALETTE } : cga;
}
