// Graph's drivers and their modes. None needs its file.
import { type Pc, startGraph, surfaceOf } from "../pc.ts";
import { pageOf, setVideoMode } from "../video/modes.ts";
import { DEFAULT_PALETTE, setStartAddress } from "../video/vga.ts";
import { setCgaMode } from "./cga-modes.ts";
import {
  CGA,
  CGA_C1,
  CGA_C2,
  CGA_HI,
  CO80,
  DETECT,
  GR_INVALID_DRIVER,
  GR_INVALID_MODE,
  VGA,
  VGA_HI,
} from "./constants.ts";

/** A mode's number in the BIOS, and the width of its pixels to their height, per 10,000. */
type Mode = readonly [bios: number, aspect: number];

interface Driver {
  readonly name: string;
  readonly modes: readonly (Mode | undefined)[];
}

const LOW: Mode = [0x04, 8333];
const CGA_MODES: Mode[] = [LOW, LOW, LOW, LOW, [0x06, 4167]];
const EGA_MODES: Mode[] = [
  [0x0e, 4500],
  [0x10, 7750],
];
const square = (bios: number): Mode => [bios, 10_000];

const SVGA256 = 16;
const SVGA16 = 17;
const VGA256 = 18;

const DRIVERS: Readonly<Record<number, Driver>> = {
  1: { name: "CGA", modes: CGA_MODES },
  2: { name: "CGA", modes: [...CGA_MODES, square(0x11)] },
  3: { name: "EGAVGA", modes: EGA_MODES },
  4: { name: "EGAVGA", modes: EGA_MODES },
  5: { name: "EGAVGA", modes: [undefined, undefined, undefined, [0x0f, 7750]] },
  6: { name: "IBM8514", modes: [0x101, 0x105].map(square) },
  7: { name: "HERC", modes: [[0x08, 7500]] },
  8: { name: "ATT", modes: [...CGA_MODES, [0x40, 8333]] },
  9: { name: "EGAVGA", modes: [...EGA_MODES, square(0x12)] },
  [SVGA256]: { name: "SVGA256", modes: [[0x13, 8333], [0x100, 8333], ...[0x101, 0x103, 0x105].map(square)] },
  [VGA256]: { name: "VGA256", modes: [[0x13, 8333]] },
  [SVGA16]: { name: "SVGA16", modes: [[0x0d, 8333], ...EGA_MODES, ...[0x12, 0x102, 0x104].map(square)] },
};

const ERRORS = `No error; (BGI) graphics not installed; Graphics hardware not detected; Device driver file not found;
Invalid device driver file; Not enough memory to load driver; Out of memory in scan fill; Out of memory in flood fill;
Font file not found; Not enough memory to load font; Invalid graphics mode for selected driver; Graphics error;
Graphics I/O error; Invalid font file; Invalid font number`;

export const graphErrorMsg = (code: number): string => ERRORS.split(/;\s/)[-code] ?? `Graphics error (${code})`;

/** The number for a third party's driver: 16 colours if its name ends in 16, and otherwise 256. */
export function installUserDriver(_pc: Pc, name: string): number {
  if (/egavga/i.test(name)) return VGA;
  if (/\bvga256/i.test(name)) return VGA256;
  return /16(\.bgi)?$/i.test(name) ? SVGA16 : SVGA256;
}

export const detectGraph = ({ card }: Pc): { driver: number; mode: number } =>
  card === "cga" ? { driver: CGA, mode: CGA_HI } : { driver: VGA, mode: VGA_HI };

/** Until `initGraph` chooses another, the driver is the CGA's. */
const driverOf = (pc: Pc): Driver => DRIVERS[pc.driver?.number ?? CGA];

export const getDriverName = (pc: Pc): string => driverOf(pc).name;
export const getMaxMode = (pc: Pc): number => driverOf(pc).modes.length - 1;
export const getGraphMode = (pc: Pc): number => pc.driver?.mode ?? 0;

/** Driver -1 is the one in use. */
export function getModeRange(pc: Pc, driver: number): [lowest: number, highest: number] {
  const modes = (driver < 0 ? driverOf(pc) : DRIVERS[driver])?.modes;
  return modes ? [modes.findIndex(Boolean), modes.length - 1] : [-1, -1];
}

export function getModeName(pc: Pc, mode: number): string {
  const bios = driverOf(pc).modes[mode]?.[0];
  if (bios === undefined) return "";
  const page = pageOf(pc.vga, bios, 0);
  if (!page) return mode === CGA_HI ? "640 x 200 CGA" : `320 x 200 CGA P${mode}`;
  return `${page.width} x ${page.height} ${bios === 0x0e || bios === 0x10 ? "EGA" : "VGA"}`;
}

/** Resets every style and the viewport. The screen stays. */
export function graphDefaults(pc: Pc): void {
  pc.graph = { ...startGraph(surfaceOf(pc)), aspect: pc.graph.aspect };
  if (pc.page?.maxColour === 15) pc.vga.attribute.splice(0, 16, ...DEFAULT_PALETTE);
}

/** Enters one of the driver's modes, clears the screen and resets every style. */
export function setGraphMode(pc: Pc, mode: number): void {
  const chosen = driverOf(pc).modes[mode];
  if (!chosen) {
    pc.graph.error = GR_INVALID_MODE;
    return;
  }
  setVideoMode(pc, chosen[0]);
  if (!pc.page) setCgaMode(pc, mode);
  pc.graph.aspect = chosen[1];
  if (pc.driver) pc.driver.mode = mode;
}

/** Gives the driver and mode that it used, or the error as the driver. A mode past the driver's last is its last. */
export function initGraph(pc: Pc, driver = DETECT, mode = 0): { driver: number; mode: number } {
  const wanted = driver === DETECT ? detectGraph(pc) : { driver, mode };
  const modes = DRIVERS[wanted.driver]?.modes;
  if (!modes) {
    pc.graph.error = GR_INVALID_DRIVER;
    return { driver: GR_INVALID_DRIVER, mode };
  }
  pc.driver = { number: wanted.driver, mode: modes[wanted.mode] ? wanted.mode : modes.length - 1 };
  setGraphMode(pc, pc.driver.mode);
  return { driver: wanted.driver, mode: pc.driver.mode };
}

/** Back to text, from where `setGraphMode` can return. */
export const restoreCrtMode = (pc: Pc): void => setVideoMode(pc, CO80);

export function closeGraph(pc: Pc): void {
  restoreCrtMode(pc);
  delete pc.driver;
}

/** A page that the mode does not have is ignored. */
export function setActivePage(pc: Pc, number: number): void {
  if (pc.page) pc.page = pageOf(pc.vga, pc.vga.mode, number) ?? pc.page;
}

export function setVisualPage({ page, vga }: Pc, number: number): void {
  const shown = page && pageOf(vga, vga.mode, number);
  if (shown) setStartAddress(vga, (shown.memory.byteOffset - vga.memory.byteOffset) / 4);
}

function enterGraph3(pc: Pc, bios: number, mode: number): void {
  setVideoMode(pc, bios);
  setCgaMode(pc, mode);
  delete pc.graph3;
}

/** Graph3's three modes. */
export const graphColorMode = (pc: Pc): void => enterGraph3(pc, 4, CGA_C2);
export const graphMode = (pc: Pc): void => enterGraph3(pc, 5, CGA_C1);
export const hiRes = (pc: Pc): void => enterGraph3(pc, 6, CGA_HI);
