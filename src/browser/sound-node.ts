import { createEdges, createSynthesiser } from "../audio/index.ts";
import type { ChipMaker, SoundWrite } from "../core/index.ts";

export interface SoundNode {
  readonly node: AudioNode;
  /** Plays the writes of a tick that has just begun, at `startMs` on the machine's clock. */
  send(startMs: number, writes: readonly SoundWrite[]): void;
}

// Built from the functions' own text, so it needs no second bundle. A data: address is the one kind that loads from a
// page on disk as well as from a server.
const workletSource = (makeChip: ChipMaker): string => `
const synthesiser = (${createSynthesiser})((${makeChip})(), (${createEdges})(sampleRate), sampleRate);
registerProcessor("chip", class extends AudioWorkletProcessor {
  constructor() {
    super();
    this.port.onmessage = ({ data: [startMs, writes] }) => {
      synthesiser.follow(startMs);
      synthesiser.schedule(startMs, writes);
    };
  }
  process(inputs, outputs) {
    synthesiser.render(outputs[0][0]);
    return true;
  }
});`;

async function onAudioThread(context: AudioContext, makeChip: ChipMaker): Promise<SoundNode> {
  await context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(workletSource(makeChip))}`);
  const node = new AudioWorkletNode(context, "chip", { numberOfInputs: 0 });
  return { node, send: (startMs, writes) => node.port.postMessage([startMs, writes]) };
}

export function onMainThread(context: AudioContext, makeChip: ChipMaker): SoundNode {
  const synthesiser = createSynthesiser(makeChip(), createEdges(context.sampleRate), context.sampleRate);
  const node = context.createScriptProcessor(1024, 0, 1);
  node.onaudioprocess = (event) => synthesiser.render(event.outputBuffer.getChannelData(0));
  return {
    node,
    send(startMs, writes) {
      synthesiser.follow(startMs);
      synthesiser.schedule(startMs, writes);
    },
  };
}

/** Runs a chip on the audio thread, where a busy page cannot starve it. Plain HTTP has no such thread. */
export const createSoundNode = (context: AudioContext, makeChip: ChipMaker): Promise<SoundNode> =>
  onAudioThread(context, makeChip).catch(() => onMainThread(context, makeChip));
