// The shell of a tiny port: a picture, sound and the keyboard. It has no settings, and so does without the browser layer's
// speaker, monitor and pacer, which would be a tenth of the page.
import { createSynthesiser } from "../../audio/synthesiser.ts";
import { isAudioThread, registerSynthesiser } from "../../browser/audio/processor.ts";
import type { Picture, SoundWrite } from "../../core/index.ts";
import { keyAt } from "../../machines/bbc/os/keys.ts";
import { createSn76489 } from "../../machines/bbc/sound/sn76489.ts";
import { FRAME_MS } from "../../porter/bbc/program.ts";
import { add } from "../add-element.ts";
import { pageData, pageWorklet } from "../page-script.ts";

/** An error from either stops the page, which shows its message. */
export interface TinyMachine {
  runFrame(keys: readonly number[]): SoundWrite[];
  paint(): Picture;
}

/** It is given the data that was packed with the script. */
type SwitchOn = (data: Uint8Array) => TinyMachine;

const CHIP = "chip";
const LONGEST_CATCH_UP_MS = 120;

export function say(message: string): void {
  add(document.body, "p", { role: "alert", textContent: message }).style.cssText = "position:fixed;background:#fff";
}

function show(canvas: HTMLCanvasElement, { pixels, width, height, aspect }: Picture): void {
  Object.assign(canvas, { width, height });
  canvas.style.cssText = `position:fixed;inset:0;margin:auto;width:min(100vw,${100 * aspect}vh);aspect-ratio:${aspect};image-rendering:pixelated`;
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
}

async function play(switchOn: SwitchOn): Promise<void> {
  const machine = switchOn(pageData());
  const audio = new AudioContext();
  // A page that is served over plain HTTP has no audio thread, and is silent.
  await audio.audioWorklet?.addModule(pageWorklet());
  const chip = audio.audioWorklet && new AudioWorkletNode(audio, CHIP);
  const canvas = add(document.body, "canvas");
  const down = new Set<number>();
  /** A tap that is shorter than a frame is held for one. */
  let tapped: number[] = [];
  let machineMs = 0;
  let owedMs = 0;
  let lastMs = Infinity;
  let request = 0;
  let hasStopped = false;

  function wake(nowMs: number): void {
    owedMs += Math.max(0, Math.min(nowMs - lastMs, LONGEST_CATCH_UP_MS));
    lastMs = nowMs;
    try {
      for (; owedMs >= 0; owedMs -= FRAME_MS) {
        const sound = machine.runFrame([...down, ...tapped]);
        chip?.port.postMessage([machineMs, sound]);
        machineMs += FRAME_MS;
        tapped = [];
        if (owedMs < FRAME_MS) show(canvas, machine.paint());
      }
      request = requestAnimationFrame(wake);
    } catch (error) {
      hasStopped = true;
      pause();
      say((error as Error).message);
    }
  }

  function pause(): void {
    cancelAnimationFrame(request);
    request = 0;
    audio.suspend();
    down.clear();
  }

  function resume(): void {
    if (hasStopped) return;
    request ||= requestAnimationFrame(wake);
    audio.resume();
  }

  window.onkeydown = window.onkeyup = (event) => {
    const key = keyAt(event.code);
    // Browsers allow sound only after a gesture.
    resume();
    if (key === undefined || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.type === "keyup") down.delete(key);
    else {
      down.add(key);
      tapped.push(key);
    }
  };
  window.onblur = pause;
  window.onfocus = resume;
  document.body.style.cssText = "background:#000";
  chip?.connect(audio.destination);
  resume();
}

/** The same script is loaded on the audio thread, for its sound chip. */
export function playTiny(switchOn: SwitchOn): void {
  if (isAudioThread()) registerSynthesiser(CHIP, (sampleRate) => createSynthesiser(createSn76489(), sampleRate));
  else play(switchOn);
}
