// The units that come with the compiler, in Pascal. In them, `external` names a function of the run time.
// Whatever has to wait is written in Pascal too, as a loop, so that the run time itself never has to stop part-way.
import { CRT } from "./crt.ts";
import { DOS, WIN_DOS } from "./dos.ts";
import { GRAPH } from "./graph.ts";
import { BGI_DRIVERS, BGI_FONTS, DRIVERS, FONTS, MEMORY, OBJECTS, OVERLAY, PRINTER } from "./small-units.ts";
import { STRINGS } from "./strings.ts";
import { SYSTEM } from "./system.ts";
import { GRAPH3, TURBO3 } from "./version3.ts";

export const LIBRARY: ReadonlyMap<string, string> = new Map(
  Object.entries({
    system: SYSTEM,
    crt: CRT,
    dos: DOS,
    windos: WIN_DOS,
    graph: GRAPH,
    graph3: GRAPH3,
    turbo3: TURBO3,
    strings: STRINGS,
    printer: PRINTER,
    overlay: OVERLAY,
    objects: OBJECTS,
    drivers: DRIVERS,
    memory: MEMORY,
    bgidriv: BGI_DRIVERS,
    bgifont: BGI_FONTS,
    fonts: FONTS,
  }),
);

/** These talk to the hardware, so a copy of Borland's source or of another compiler's in a project is passed over. */
export const isAlwaysOurs = (unit: string): boolean =>
  ["system", "crt", "dos", "graph", "graph3", "overlay"].includes(unit);
