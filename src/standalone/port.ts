// The page for a ported program. The packer adds the machine, and a call of `playPort`.
import { createPacer } from "../browser/pacer.ts";
import { onMainThread } from "../browser/sound-node.ts";
import { createDisplay, createSn76489, keyAt } from "../machines/bbc/index.ts";
import { type Machine, shownBy } from "../porter/machine.ts";
import { FRAME_MS, runFrame } from "../porter/program.ts";
import { createRuntime } from "../porter/runtime.ts";

// What the packer's script may call besides.
export { createSimpleProcessor } from "../porter/cpu/simple-processor.ts";
export { blankMemory } from "../porter/machine.ts";

/** As large as it fits, in the middle, with black all round. */
const CANVAS_STYLE =
  "position:fixed;inset:0;margin:auto;height:min(100vh,75vw);aspect-ratio:4/3;image-rendering:pixelated;outline:100vmax solid";

export function playPort(machine: Machine): void {
  const { body } = document;
  body.innerHTML = `<canvas style="${CANVAS_STYLE}">`;
  const canvas = body.firstChild as HTMLCanvasElement;
  const display = createDisplay();
  const runtime = createRuntime(machine);
  const audio = new AudioContext();
  const speaker = onMainThread(audio, createSn76489);
  let machineMs = 0;
  let down: number[] = [];
  /** A tap too short to span a frame is held for one. */
  const tapped: number[] = [];

  function tick(): number {
    try {
      speaker.send(machineMs, runFrame(machine, runtime, [...down, ...tapped.splice(0)]));
    } catch (fault) {
      body.textContent = `${fault}`;
      speaker.node.disconnect();
      // There is no next tick.
      return Infinity;
    }
    machineMs += FRAME_MS;
    return FRAME_MS;
  }

  function draw(): void {
    const { width, height, pixels, changedTop, changedBottom } = display(shownBy(machine));
    if (canvas.width !== width) Object.assign(canvas, { width, height });
    if (changedTop < changedBottom) {
      canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
    }
  }

  const pacer = createPacer(tick, draw);

  function leave(): void {
    down = [];
    pacer.stop();
    audio.suspend();
  }

  function resume(): void {
    pacer.start();
    audio.resume();
  }

  self.onkeydown = self.onkeyup = (event) => {
    const key = keyAt(event.code);
    // macOS reports no releases while Command is down.
    down = down.filter((other) => other !== key && !event.metaKey);
    if (key === undefined || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (event.type === "keyup") return;
    down.push(key);
    tapped.push(key);
    resume();
  };
  self.onblur = document.onvisibilitychange = leave;
  self.onfocus = self.onclick = resume;
  speaker.node.connect(audio.destination);
  pacer.start();
}
