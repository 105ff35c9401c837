import { strFromU8, strToU8 } from "fflate";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import type { Picture } from "../../../../core/index.ts";
import * as zx from "../../../../machines/spectrum/index.ts";
import { download } from "../../../ui/download.ts";
import { DropZone } from "../../../ui/drop-zone.tsx";
import { Problem } from "../../../ui/problem.tsx";
import { Bits } from "../bits.tsx";
import { type Panel, type PanelProps, wholeBetween } from "../panel.ts";
import { Presets } from "../presets.tsx";
import { Slider } from "../slider.tsx";
import { type Spot, Television, Tube } from "../television.tsx";
import { type Layer, layersOf, layersSample } from "./layers.ts";
import { PICTURES } from "./presets.ts";

interface Settings {
  /** The name of one of our pictures, or else an opened file with a character for each byte. */
  readonly picture: string;
  /** How many bytes have come from tape. */
  readonly loaded: number;
  readonly column: number;
  readonly row: number;
}

const NAMES = Object.fromEntries(Object.keys(PICTURES).map((name) => [name, name]));
const PARTS: Readonly<Partial<Record<Layer, string>>> = { pixels: "Pixels", ink: "Inks", paper: "Papers" };
const COLOURS = ["black", "blue", "red", "magenta", "green", "cyan", "yellow", "white"];
const SCREEN_ADDRESS = 16_384;
const FLASH_FRAMES = 16;
/** In cells: the border on each side, and the whole picture. */
const [LEFT, TOP, ACROSS, DOWN] = [2, 1.5, 36, 27];
/** Far more than any screen, and little enough to read at once. */
const LARGEST_READ = 65_536;

const cellOf = (place: number, count: number): number => Math.min(Math.max(Math.floor(place), 0), count - 1);

const inWords = (colours: number): string =>
  `${colours & zx.FLASH ? "flashing " : ""}${colours & zx.BRIGHT ? "bright " : ""}` +
  `${COLOURS[colours & 7]} ink on ${COLOURS[(colours >> 3) & 7]} paper`;

function View({ settings: { picture, loaded, column, row }, change, listing }: PanelProps<Settings>): VNode {
  const [refusal, setRefusal] = useState("");
  const screen = useMemo(
    () => PICTURES[picture]?.() ?? { ...zx.createScreen(), memory: strToU8(picture, true) },
    [picture],
  );
  const layers = useMemo(() => layersOf(screen, loaded), [screen, loaded]);
  const painters = useMemo(() => {
    const painterOf =
      (layer: zx.Screen, display = zx.createDisplay()) =>
      (step: number): Picture =>
        display(layer, step * FLASH_FRAMES);
    return Object.fromEntries(Object.entries(layers).map(([name, layer]) => [name, painterOf(layer)]));
  }, [layers]);
  const offset = zx.attributeOffset(column, row);
  const colours = layers.whole.memory[offset];
  const pointing = {
    marked: { across: (LEFT + column + 0.5) / ACROSS, down: (TOP + row + 0.5) / DOWN },
    onPoint: ({ across, down }: Spot): void =>
      change({ column: cellOf(across * ACROSS - LEFT, zx.COLUMNS), row: cellOf(down * DOWN - TOP, zx.ROWS) }),
  };

  function choose(picture: string): void {
    setRefusal("");
    change({ picture, loaded: zx.SCREEN_BYTES });
  }

  async function open([file]: File[]): Promise<void> {
    try {
      if (file.size > LARGEST_READ)
        throw new Error(`A .scr file is ${zx.SCREEN_BYTES} bytes long, but this one is ${file.size}.`);
      choose(strFromU8(zx.decodeScr(new Uint8Array(await file.arrayBuffer())).memory, true));
    } catch (error) {
      setRefusal(`${file.name}: ${(error as Error).message}`);
    }
  }

  return (
    <>
      <div class="rig">
        <div class="output">
          <Television>
            <Tube label="The whole picture" paint={painters.whole} stepMs={FLASH_FRAMES * zx.FRAME_MS} {...pointing} />
          </Television>
          <div class="probe">
            <p>
              Column {column}, row {row} is {inWords(colours)}. Its pixels start at{" "}
              {SCREEN_ADDRESS + zx.bitmapOffset(column, 8 * row)}.
              <b>
                {SCREEN_ADDRESS + offset} holds {colours}
              </b>
            </p>
            <Bits value={colours} mask={255} names="FBPPPIII" />
            <Slider label="Column" most={zx.COLUMNS - 1} value={column} onSlide={(column) => change({ column })} />
            <Slider label="Row" most={zx.ROWS - 1} value={row} onSlide={(row) => change({ row })} />
          </div>
        </div>
        <div class="input">
          <div class="layers">
            {Object.entries(PARTS).map(([layer, name]) => (
              <figure key={layer}>
                <figcaption>{name}</figcaption>
                <Tube label={`Only the ${name.toLowerCase()}`} paint={painters[layer]} {...pointing} />
              </figure>
            ))}
          </div>
          <Slider
            label="Bytes loaded from tape"
            most={zx.SCREEN_BYTES}
            value={loaded}
            onSlide={(loaded) => change({ loaded })}
          />
          <Presets label="Try" presets={NAMES} current={picture} onChoose={choose} />
          <DropZone opener="lab/spectrum" onFiles={open}>
            Open a .scr file, or drop one here
          </DropZone>
          <Problem text={refusal} />
        </div>
      </div>
      {listing(
        layersSample(loaded),
        <button type="button" onClick={() => download("picture.scr", new Blob([screen.memory.slice()]))}>
          Save the .scr
        </button>,
      )}
    </>
  );
}

export const SPECTRUM: Panel<Settings> = {
  id: "spectrum",
  name: "Spectrum screen",
  machine: "spectrum",
  lead: "A black-and-white picture, with a coarse sheet of colours laid over it. Here they are apart.",
  initial: { picture: "Chuckie Apple", loaded: zx.SCREEN_BYTES, column: 15, row: 12 },
  schema: v.object({
    picture: v.union([v.picklist(Object.keys(PICTURES)), v.pipe(v.string(), v.length(zx.SCREEN_BYTES))]),
    loaded: wholeBetween(0, zx.SCREEN_BYTES),
    column: wholeBetween(0, zx.COLUMNS - 1),
    row: wholeBetween(0, zx.ROWS - 1),
  }),
  View,
};
