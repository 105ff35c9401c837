import {
  createRoom,
  createStereoSynthesiser,
  createVoices,
  type Score,
  STEREO_REGISTERS,
  type StereoChip,
  type StereoSynthesiser,
  stereoSynthesiserFor,
} from "../audio/index.ts";
import type { SoundNode } from "./sound-node.ts";

/** A synthesiser's two jobs as plain functions, so that the worklet's text names no property that may be shortened. */
function jobsOf(synthesiser: StereoSynthesiser): [SoundNode["send"], StereoSynthesiser["render"]] {
  return [
    (startMs, writes) => {
      synthesiser.follow(startMs);
      synthesiser.schedule(startMs, writes);
    },
    synthesiser.render,
  ];
}

const workletSource = (): string => `
registerProcessor("stereo", class extends AudioWorkletProcessor {
  constructor({ processorOptions }) {
    super();
    const parts = [(${createVoices})(sampleRate), (${createRoom})(sampleRate), sampleRate];
    const [send, render] = (${jobsOf})((${createStereoSynthesiser})(...processorOptions, ...parts));
    this.port.onmessage = ({ data }) => send(...data);
    this.render = render;
  }
  process(inputs, outputs) {
    this.render(outputs[0][0], outputs[0][1]);
    return true;
  }
});`;

async function onAudioThread(context: AudioContext, score: Score): Promise<SoundNode> {
  await context.audioWorklet.addModule(`data:text/javascript,${encodeURIComponent(workletSource())}`);
  const node = new AudioWorkletNode(context, "stereo", {
    numberOfInputs: 0,
    outputChannelCount: [2],
    processorOptions: [score, STEREO_REGISTERS],
  });
  return { node, send: (startMs, writes) => node.port.postMessage([startMs, writes]) };
}

function onMainThread(context: AudioContext, score: Score): SoundNode {
  const [send, render] = jobsOf(stereoSynthesiserFor(score, context.sampleRate));
  const node = context.createScriptProcessor(1024, 0, 2);
  node.onaudioprocess = ({ outputBuffer }) => render(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
  return { node, send };
}

/** The `createSoundNode` of a game with a stereo chip. It runs on the audio thread where there is one. */
export function createStereoNode(context: AudioContext, chip: StereoChip): Promise<SoundNode> {
  const score = chip();
  return onAudioThread(context, score).catch(() => onMainThread(context, score));
}
