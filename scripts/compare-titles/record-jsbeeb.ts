// Plays a disc in jsbeeb, as a black box.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseKeys } from "../../src/porter/bbc/boot/keys.ts";
import { type Checkpoint, colourOf, RECORDED_HEIGHT, RECORDED_WIDTH, type Recording } from "./recording.ts";
import { STAGES } from "./titles.ts";

const CYCLES_PER_CENTISECOND = 20_000;
const DRIVE_IS_BUSY = 0x80;
/** A drive that is busy for longer than this in all is being kept busy, and is no longer waited for. */
const LONGEST_LOADING_CS = 6000;
const LONGEST_RESET_CS = 200;
/** Painting is a third of its work, so it paints only for this long before each checkpoint. */
const PAINTING_CS = 10;
const FRAMES_SKIPPED = 10_000;
const SHIFT = [0, 0];

const turnsUpChannel = (byte: number): boolean => (byte & 0x90) === 0x90 && (byte & 15) < 15;

/** `root` is the folder of the package. It tells a double-sided image by its name. */
export async function recordJsbeeb(root: string, image: string): Promise<Recording> {
  const load = (file: string) => import(pathToFileURL(resolve(root, file)).href);
  const [{ TestMachine }, { Video }, { setNodeBasePath }, { discFor }] = await Promise.all(
    ["tests/test-machine.js", "src/video.js", "src/utils.js", "src/fdc.js"].map(load),
  );
  setNodeBasePath(root);

  const frame = new Uint32Array(RECORDED_WIDTH * 625);
  const painted = frame.slice();
  let isPainting = false;
  const video = new Video(false, frame, () => isPainting && painted.set(frame));
  const machine = new TestMachine("B-DFS1.2", { video });
  await machine.initialise();
  const { processor } = machine;
  const { sysvia, fdc, soundChip } = processor;
  fdc.loadDisc(0, discFor(fdc, image, new Uint8Array(readFileSync(image))));

  let sounds = 0;
  soundChip.updateSlowDataBus = (byte: number, isEnabled: boolean) => {
    if (isEnabled && turnsUpChannel(byte)) sounds++;
  };
  const isLoading = (): boolean => (fdc._status & DRIVE_IS_BUSY) !== 0;
  const runCentisecond = (): void => processor.execute(CYCLES_PER_CENTISECOND);
  const read = (start: number, length: number): Uint8Array =>
    Uint8Array.from({ length }, (_, at) => processor.peekmem(start + at));

  // The porter's discs take no time, so the keys wait for this one.
  let loadingLeft = LONGEST_LOADING_CS;
  function hold(keys: readonly number[], centiseconds: number, paintsAtEnd: boolean): void {
    const places = keys.map((key) => [key & 15, key >> 4]);
    for (const place of places) sysvia.keyDownRaw(place);
    for (let left = centiseconds; left > 0; ) {
      isPainting = paintsAtEnd && left <= PAINTING_CS;
      video.frameSkipCount = isPainting ? 0 : FRAMES_SKIPPED;
      runCentisecond();
      if (keys.length || !isLoading() || loadingLeft-- <= 0) left--;
    }
    for (const place of places) sysvia.keyUpRaw(place);
  }

  function playStage(keys: string): Checkpoint {
    sounds = 0;
    const steps = parseKeys(keys);
    for (const step of steps) hold(step.keys, step.centiseconds, step === steps.at(-1));
    const picture = new Uint8Array(RECORDED_WIDTH * RECORDED_HEIGHT);
    for (let at = 0; at < picture.length; at++) picture[at] = colourOf(painted[2 * at - (at % RECORDED_WIDTH)]);
    const { pc, a, x, y, s } = processor;
    const crtc = Uint8Array.from(video.regs);
    return { picture, ram: read(0, 0x8000), cpu: { pc, a, x, y, s }, crtc, videoControl: video.ulactrl, sounds };
  }

  sysvia.keyDownRaw(SHIFT);
  for (let time = 0; time < LONGEST_RESET_CS && !(isLoading() && time > 20); time++) runCentisecond();
  hold([], 20, false);
  sysvia.keyUpRaw(SHIFT);
  return { checkpoints: STAGES.map(playStage), font: read(0xc000, 96 * 8) };
}
