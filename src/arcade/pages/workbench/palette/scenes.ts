import { centre } from "../../../../games/chopper/draw/lettering.ts";
import { drawTitle } from "../../../../games/chopper/draw/menus.ts";
import { drawOffice } from "../../../../games/chopper/draw/office.ts";
import { startSettings } from "../../../../games/chopper/rules/flight/settings.ts";
import { startFlight } from "../../../../games/chopper/rules/flight/start.ts";
import { EAST_BASE, WEST_BASE } from "../../../../games/chopper/rules/flight/state.ts";
import { enterZone } from "../../../../games/chopper/rules/flight/zones.ts";
import { type CgaPc, createCgaPc } from "../../../../machines/pc/index.ts";

const TOTAL_WAR = 11;

function drawn(draw: (pc: CgaPc) => void): CgaPc {
  const pc = createCgaPc();
  draw(pc);
  return pc;
}

function drawInterview(pc: CgaPc): void {
  drawOffice(pc, "furious");
  centre(pc, 124, 3, "Who chose these colours?");
  centre(pc, 144, 2, "I asked for khaki.");
  centre(pc, 164, 1, "There is no khaki, sir.");
}

const over = (zone: number) => (): CgaPc => {
  const orders = { mission: TOTAL_WAR, level: 1, night: false, bare: false } as const;
  const flight = startFlight({ ...orders, zone, settings: startSettings() });
  Object.assign(flight.chopper, { x: 110, y: 70 });
  enterZone(flight);
  return flight.pc;
};

/** Screens of Chopper Commando, drawn by the game itself. */
export const SCENES: readonly (readonly [name: string, draw: () => CgaPc])[] = [
  ["The title", () => drawn((pc) => drawTitle(pc, 0, 4))],
  ["The western base", over(WEST_BASE)],
  ["The general's office", () => drawn(drawInterview)],
  ["Behind the lines", over(8)],
  ["Tank country", over(11)],
  ["The eastern base", over(EAST_BASE)],
];
