import { createDisplay } from "../machines/bbc/index.ts";
import { keysByCentisecond, parseKeys } from "../porter/boot/keys.ts";
import { openSession } from "../porter/boot/session.ts";
import { describeCall, whereabouts } from "../porter/boot/trace.ts";
import { shownBy } from "../porter/machine.ts";
import { DEFAULT_KEYS, textFlags } from "./flags.ts";
import { openImage } from "./image.ts";
import { pngOf } from "./png.ts";
import { printable } from "./printable.ts";
import { writeWhole } from "./write-file.ts";

const SCREENSHOT_WIDTH = 640;
const PROGRESS_EVERY_CS = 60_000;

export async function run(image: string, { trace }: { readonly trace?: boolean }): Promise<void> {
  // A trace is often piped into a program that stops reading.
  process.stdout.on("error", () => process.exit());
  const flags = textFlags();
  const steps = parseKeys(flags.keys?.trim() || DEFAULT_KEYS);
  const { medium, first } = await openImage(image, flags);
  for (const warning of medium.warnings) console.log(printable(warning));

  /** A call that waits is made again and again, and is printed only the first time. */
  let isWaiting = false;
  function watch(perform: () => boolean): boolean {
    const call = !isWaiting && describeCall(machine, centiseconds());
    if (call) console.log(printable(call));
    isWaiting = !perform();
    return !isWaiting;
  }

  const { machine, step, centiseconds } = openSession(medium, { first, watch: trace ? watch : undefined });
  const seconds = (): string => `${centiseconds() / 100} s`;
  try {
    for (const keys of keysByCentisecond(steps)) {
      step(keys);
      if (centiseconds() % PROGRESS_EVERY_CS === 0) console.log(`Reached ${seconds()}`);
    }
    console.log(`Ran ${printable(medium.name)} for ${seconds()}`);
  } catch (error) {
    if (trace) console.log(`Fault at ${whereabouts(machine)}, after ${seconds()}`);
    throw error;
  }
  if (flags.screenshot === undefined) return;
  const picture = createDisplay()(shownBy(machine));
  await writeWhole(flags.screenshot, pngOf(picture, SCREENSHOT_WIDTH / picture.width, 2));
  console.log(`Wrote ${flags.screenshot}`);
}
