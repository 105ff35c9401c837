import { createDisplay } from "../machines/bbc/index.ts";
import { keysByFrame, parseKeys } from "../porter/bbc/boot/keys.ts";
import { describeCall, whereabouts } from "../porter/bbc/boot/trace.ts";
import { shownBy } from "../porter/bbc/machine.ts";
import { engineFor } from "../porter/bbc/pokes.ts";
import { createWholeRuntime, FRAME_MS, runFrame } from "../porter/bbc/program.ts";
import { portProgram, screenRows } from "../porter/index.ts";
import { DEFAULT_KEYS } from "./defaults.ts";
import { type ImageFlags, openImage } from "./image.ts";
import { pngOf } from "./png.ts";
import { printable } from "./printable.ts";
import { outputsApartFrom } from "./write-file.ts";

const SCREENSHOT_WIDTH = 640;
const PROGRESS_EVERY_FRAMES = 30_000;

interface RunFlags extends ImageFlags {
  readonly keys?: string;
  readonly screenshot?: string;
  readonly text?: boolean;
  readonly trace?: boolean;
}

export async function run(image: string, flags: RunFlags): Promise<void> {
  const { trace, text } = flags;
  const steps = parseKeys(flags.keys?.trim() || DEFAULT_KEYS);
  const { medium, first, pokes, inputs } = await openImage(image, flags);
  const screenshot = flags.screenshot === undefined ? undefined : outputsApartFrom(inputs)(flags.screenshot);
  const { machine, notes } = portProgram(medium, { first, pokes });
  // The screen's text is often piped on, so it has the standard output to itself.
  const report = text ? console.error : console.log;
  for (const note of notes) report(printable(note));

  let frames = 0;
  const seconds = (): number => (frames * FRAME_MS) / 1000;

  /** A call that waits is made again and again, and is printed only the first time. */
  let isWaiting = false;
  function watch(perform: () => boolean): boolean {
    const call = !isWaiting && describeCall(machine, seconds() * 100);
    if (call) console.log(printable(call));
    isWaiting = !perform();
    return !isWaiting;
  }

  const runtime = createWholeRuntime(machine, { watch: trace ? watch : undefined, engine: engineFor(pokes) });
  try {
    for (const keys of keysByFrame(steps)) {
      runFrame(machine, runtime, keys);
      if (++frames % PROGRESS_EVERY_FRAMES === 0) report(`Reached ${seconds()} s`);
    }
  } catch (error) {
    if (trace) console.log(`Fault at ${whereabouts(machine)}, after ${seconds()} s`);
    throw error;
  } finally {
    if (text) console.log(screenRows(machine.bbc.screen).join("\n"));
    if (screenshot) {
      const picture = createDisplay()(shownBy(machine));
      screenshot.write(pngOf(picture, SCREENSHOT_WIDTH / picture.width, 2));
    }
  }
  if (machine.basic?.failure) throw new Error(`The program stopped with: ${machine.basic.failure}.`);
  if (!text) console.log(`Ran ${printable(medium.name)} for ${seconds()} s`);
}
