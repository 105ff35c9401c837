// The whole PC: a VGA card, a megabyte of memory with the BIOS in it, the keyboard and the timer.

import { MEMORY_BYTES, TEXT_MEMORY } from "./bios/memory-map.ts";
import { installBios } from "./bios/rom.ts";
import { CGA_BYTES } from "./cga.ts";
import { CODE_PAGES, type CodePage } from "./fonts/code-pages.ts";
import { createCgaPc, type Pc } from "./pc.ts";
import { startTimer } from "./timer.ts";
import { createVga } from "./video/vga.ts";

/** Instructions a millisecond: a 4.77 MHz XT, a 12 MHz 286, a 33 MHz 386, a 66 MHz 486 and a 100 MHz Pentium. */
export const SPEEDS = { xt: 315, 286: 2750, 386: 7800, 486: 26_800, pentium: 77_000 } as const;

export interface PcOptions {
  /** Instructions a millisecond. Without it, drawing takes no time. */
  readonly speed?: number;
  readonly codePage?: CodePage;
  /** The card that `detectGraph` and the BIOS report. */
  readonly card?: "cga" | "vga";
  /** The date and time at switching on, from the start of 1980. */
  readonly timeMs?: number;
}

/** A PC showing a blank 320 x 200 screen in green, red and brown. */
export function createPc(
  randSeed = 0,
  { speed = Infinity, codePage = 437, card = "vga", timeMs = 0 }: PcOptions = {},
): Pc {
  if (!CODE_PAGES[codePage])
    throw new Error(`Code page ${codePage} is not one of ${Object.keys(CODE_PAGES).join(", ")}.`);
  const basic = createCgaPc(randSeed);
  const memory = new Uint8Array(MEMORY_BYTES);
  const pc: Pc = {
    ...basic,
    cga: { ...basic.cga, memory: memory.subarray(TEXT_MEMORY, TEXT_MEMORY + CGA_BYTES) },
    memory,
    vga: createVga(),
    card,
    speed,
    characters: CODE_PAGES[codePage],
    startTimeMs: timeMs,
    timer: startTimer(),
    keyboard: { down: [], waiting: [], last: { scan: 0 }, delayMs: 500, repeatMs: 1000 / 10.9, line: [] },
    interrupts: { enabled: true, mask: 0, raised: [] },
  };
  installBios(pc);
  return pc;
}
