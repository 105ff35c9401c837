import { centre } from "../../../games/chopper/art/lettering.ts";
import { drawOffice } from "../../../games/chopper/art/office.ts";
import { startSettings } from "../../../games/chopper/flight/settings.ts";
import { startFlight } from "../../../games/chopper/flight/start.ts";
import { EAST_BASE, WEST_BASE } from "../../../games/chopper/flight/state.ts";
import { enterZone } from "../../../games/chopper/flight/zones.ts";
import { drawTitle } from "../../../games/chopper/screens/boards.ts";
import { createPc, type Pc } from "../../../machines/pc/index.ts";

const TOTAL_WAR = 11;

function drawn(draw: (pc: Pc) => void): Pc {
  const pc = createPc();
  draw(pc);
  return pc;
}

function drawInterview(pc: Pc): void {
  drawOffice(pc, "furious");
  centre(pc, 124, 3, "Who chose these colours?");
  centre(pc, 144, 2, "I asked for khaki.");
  centre(pc, 164, 1, "There is no khaki, sir.");
}

const over = (zone: number) => (): Pc => {
  const orders = { mission: TOTAL_WAR, level: 1, night: false, bare: false } as const;
  const flight = startFlight({ ...orders, zone, settings: startSettings() });
  Object.assign(flight.chopper, { x: 110, y: 70 });
  enterZone(flight);
  return flight.pc;
};

/** Screens of Chopper Commando, drawn by the game itself. */
export const SCENES: readonly (readonly [name: string, draw: () => Pc])[] = [
  ["The title", () => drawn((pc) => drawTitle(pc, 0, 4))],
  ["The western base", over(WEST_BASE)],
  ["The general's office", () => drawn(drawInterview)],
  ["Behind the lines", over(8)],
  ["Tank country", over(11)],
  ["The eastern base", over(EAST_BASE)],
];
