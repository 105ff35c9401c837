import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import * as v from "valibot";
import type { Picture } from "../../../../core/index.ts";
import { createBbc, createDisplay, passTime } from "../../../../machines/bbc/index.ts";
import { Problem } from "../../../ui/problem.tsx";
import { Bits } from "../bits.tsx";
import { migrateBasic } from "../listing/migrations.ts";
import { type Panel, type PanelProps, wholeBetween } from "../panel.ts";
import { Presets } from "../presets.tsx";
import { Slider } from "../slider.tsx";
import { Television, Tube } from "../television.tsx";
import { LISTING, Terminal } from "../terminal.tsx";
import { useJob } from "../use-job.ts";
import { drawingSample } from "./drawing-sample.ts";
import { DRAWINGS } from "./presets.ts";
import { LINES, probe } from "./probe.ts";

interface Settings {
  readonly text: string;
  /** The place pointed at, in the finest mode's pixels from the top left. */
  readonly x: number;
  readonly line: number;
}

const FINEST = 640;
const STEP_CENTISECONDS = 16;

const hex = (number: number, digits: number): string => `&${number.toString(16).toUpperCase().padStart(digits, "0")}`;

function View({ settings: { text, x, line }, change, listing }: PanelProps<Settings>): VNode {
  const { answer: drawing, isFresh, failure } = useJob("draw", text);
  const bbc = useMemo(() => drawing?.bbc ?? createBbc(), [drawing]);
  const paint = useMemo(() => {
    const display = createDisplay();
    return (step: number): Picture => {
      if (step) passTime(bbc, STEP_CENTISECONDS);
      return display(bbc.screen);
    };
  }, [bbc]);
  const width = bbc.screen.mode.columns * 8;
  const column = Math.floor((x * width) / FINEST);
  const { place, byte, code } = probe(bbc.screen, column, line);
  const type = (text: string): void => change({ text });

  return (
    <>
      <div class="rig" aria-busy={!isFresh}>
        <div class="output">
          <Problem text={failure} />
          <Television>
            <Tube
              label="What the listing draws"
              paint={paint}
              stepMs={10 * STEP_CENTISECONDS}
              marked={{ across: (column + 0.5) / width, down: (line + 0.5) / LINES }}
              onPoint={({ across, down }) => change({ x: Math.floor(across * FINEST), line: Math.floor(down * LINES) })}
            />
          </Television>
          <div class="probe">
            <p>
              {place}
              {byte ? ` is ${byte.meaning}.` : " there is no memory."}
              {byte && (
                <b>
                  {hex(byte.address, 4)} holds {hex(byte.value, 2)}
                </b>
              )}
            </p>
            {byte && <Bits value={byte.value} mask={byte.mask} />}
            <Slider
              label="Across"
              most={width - 1}
              value={column}
              onSlide={(to) => change({ x: (to * FINEST) / width })}
            />
            <Slider
              label="Up"
              most={LINES - 1}
              value={LINES - 1 - line}
              onSlide={(y) => change({ line: LINES - 1 - y })}
            />
          </div>
        </div>
        <div class="input">
          <Presets label="Try" presets={DRAWINGS} current={text} onChoose={type} />
          <Terminal label="BBC BASIC" text={text} faults={drawing?.faults ?? []} onType={type} />
        </div>
      </div>
      {listing(drawingSample(drawing?.code ?? [], code))}
    </>
  );
}

export const SCREEN: Panel<Settings> = {
  id: "screen",
  name: "BBC screen",
  machine: "bbc",
  lead: "Type VDU, PLOT and GCOL, and the picture follows. Point at a pixel to find its byte.",
  initial: { text: DRAWINGS.Sunset, x: 360, line: 100 },
  schema: v.object({ text: LISTING, x: wholeBetween(0, FINEST - 1), line: wholeBetween(0, LINES - 1) }),
  migrations: [migrateBasic],
  View,
};
