import type { Synthesiser } from "../../audio/synthesiser.ts";
import type { SoundWrite } from "../../core/index.ts";

export interface SoundNode {
  readonly node: AudioNode;
  /** Plays the writes of a tick that has just begun, at `startMs` on the machine's clock. */
  send(startMs: number, writes: readonly SoundWrite[]): void;
}

/** A synthesiser that a worklet module has registered. */
export interface Processor {
  /** The module's address. Without one, the synthesiser can run only on the main thread. */
  readonly worklet?: string;
  readonly name: string;
  readonly channels: number;
  /** Copied to the audio thread, to make the synthesiser from. */
  readonly data?: object;
}

const MAIN_THREAD_SAMPLES = 1024;

async function onAudioThread(context: AudioContext, worklet: string, processor: Processor): Promise<SoundNode> {
  await context.audioWorklet.addModule(worklet);
  const node = new AudioWorkletNode(context, processor.name, {
    numberOfInputs: 0,
    outputChannelCount: [processor.channels],
    processorOptions: processor.data,
  });
  node.onprocessorerror = ({ message }) => reportError(new Error(`The sound chip has stopped. ${message ?? ""}`));
  return { node, send: (startMs, writes) => node.port.postMessage([startMs, writes]) };
}

function onMainThread(context: AudioContext, synthesiser: Synthesiser, channels: number): SoundNode {
  const node = context.createScriptProcessor(MAIN_THREAD_SAMPLES, 0, channels);
  node.onaudioprocess = ({ outputBuffer }) =>
    synthesiser.render(outputBuffer.getChannelData(0), outputBuffer.getChannelData(channels - 1));
  return {
    node,
    send(startMs, writes) {
      synthesiser.follow(startMs);
      synthesiser.schedule(startMs, writes);
    },
  };
}

/**
 * Plays on the audio thread, where a busy page cannot starve the sound. A page served over plain HTTP has no such
 * thread, and there `create` makes the same synthesiser for the main one.
 */
export async function openSoundNode(
  context: AudioContext,
  processor: Processor,
  create: () => Synthesiser,
): Promise<SoundNode> {
  try {
    if (processor.worklet && context.audioWorklet) return await onAudioThread(context, processor.worklet, processor);
  } catch (error) {
    console.warn("The audio worklet did not start, so sound is made on the main thread.", error);
  }
  return onMainThread(context, create(), processor.channels);
}
