// Plays an image in the porter, with the same keys and checkpoints as jsbeeb.
import { readFileSync } from "node:fs";
import type { Picture } from "../../src/core/index.ts";
import { systemFont } from "../../src/machines/bbc/font.ts";
import { createDisplay } from "../../src/machines/bbc/index.ts";
import { attenuationOf, SILENT } from "../../src/machines/bbc/sound/registers.ts";
import { keysByCentisecond, parseKeys } from "../../src/porter/bbc/boot/keys.ts";
import { openSession } from "../../src/porter/bbc/boot/session.ts";
import { shownBy } from "../../src/porter/bbc/machine.ts";
import { readMedia } from "../../src/porter/index.ts";
import { type Checkpoint, colourOf, HEIGHT, type Recording, WIDTH } from "./recording.ts";
import { STAGES } from "./titles.ts";

/** jsbeeb's first stage starts this long after its disc does. */
const LEAD = "200ms";
const ROM_FONT = 0xc000;
const LONGEST_RUN_MICROSECONDS = 15e6;

function resized({ pixels, width, height }: Picture): Uint8Array {
  const picture = new Uint8Array(WIDTH * HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    const row = Math.floor((y * height) / HEIGHT) * width;
    for (let x = 0; x < WIDTH; x++) picture[y * WIDTH + x] = colourOf(pixels[row + Math.floor((x * width) / WIDTH)]);
  }
  return picture;
}

/** Given the other machine's font, it prints with that, so that the two screens can be compared byte for byte. */
export function playPorter(image: string, font: Uint8Array = systemFont().subarray(32 * 8, 128 * 8)): Recording {
  const checkpoints: Checkpoint[] = [];
  const began = process.cpuUsage();
  try {
    const [medium] = readMedia([{ name: image, bytes: new Uint8Array(readFileSync(image)) }]);
    const { machine, step, centiseconds } = openSession(medium);
    machine.bbc.screen.font.set(font, 32 * 8);
    machine.bbc.memory.set(font, ROM_FONT);
    const display = createDisplay();
    for (const [stage, keys] of STAGES.entries()) {
      let sounds = 0;
      try {
        for (const down of keysByCentisecond(parseKeys(stage ? keys : `${LEAD} ${keys}`))) {
          for (const { register, value } of step(down)) sounds += +(register >= attenuationOf(0) && value < SILENT);
          const isOverTime = centiseconds() % 50 === 0 && process.cpuUsage(began).user > LONGEST_RUN_MICROSECONDS;
          if (isOverTime) throw new Error("It is too slow to finish.");
        }
      } finally {
        const { bbc, cpu } = machine;
        const { crtc, control } = bbc.screen.video;
        const picture = resized(display(shownBy(machine)));
        const ram = bbc.memory.slice(0, 0x8000);
        checkpoints.push({ picture, ram, cpu: { ...cpu }, crtc: crtc.slice(), videoControl: control, sounds });
      }
    }
    return { checkpoints, font };
  } catch (error) {
    return { checkpoints, font, fault: (error as Error).message };
  }
}
