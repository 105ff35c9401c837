import { type Cga, createPc, setBkColor, setGraphMode } from "../../../../machines/pc/index.ts";
import { sample } from "../sample.ts";

/** By mode. */
export const PALETTES = [
  "Light green, light red, yellow",
  "Light cyan, light magenta, white",
  "Green, red, brown",
  "Cyan, magenta, light grey",
];

export const BACKGROUNDS = [
  ...["Black", "Blue", "Green", "Cyan", "Red", "Magenta", "Brown", "Light grey"],
  ...["Dark grey", "Light blue", "Light green", "Light cyan", "Light red", "Light magenta", "Yellow", "White"],
];

/** A card that shows the memory `scene` in one of its 64 schemes. */
export function recoloured(palette: number, background: number, scene: ArrayLike<number> = []): Cga {
  const pc = createPc();
  setGraphMode(pc, palette);
  setBkColor(pc, background);
  pc.cga.memory.set(scene);
  return pc.cga;
}

export const schemeSample = (palette: number, background: number): string =>
  sample({ pc: `CGA_C${palette}, createDisplay, createPc, setBkColor, setGraphMode` }, [
    "/** `scene` is the card's 16 KiB of memory, which “Save the scene” gives. */",
    "export function show(scene: Uint8Array) {",
    "  const pc = createPc();",
    `  setGraphMode(pc, CGA_C${palette}); // ${PALETTES[palette]}`,
    `  setBkColor(pc, ${background}); // ${BACKGROUNDS[background]}`,
    "  pc.cga.memory.set(scene);",
    "  return createDisplay()(pc.cga);",
    "}",
  ]);
