import { expect } from "@playwright/test";

/**
 * From the next page load on, `window.ear` has the audio context and the loudest sample of each block that reaches
 * the speakers, as [seconds, peak]. It listens on the audio thread, so it misses nothing while the page is blocked.
 * Its `thread` says where the sound is made: "audio" for a worklet, and "main" for the fallback.
 */
export const listenIn = (page) =>
  page.addInitScript(() => {
    const source = `registerProcessor("ear", class extends AudioWorkletProcessor {
      process([[samples = []]]) {
        this.port.postMessage([currentTime, Math.max(0, ...samples.map(Math.abs))]);
        return true;
      }
    })`;
    const { connect } = AudioNode.prototype;
    const addModule = window.AudioWorklet?.prototype.addModule;
    window.ear = { blocks: [] };

    async function tapOnAudioThread(output) {
      await addModule.call(output.context.audioWorklet, `data:text/javascript,${encodeURIComponent(source)}`);
      const node = new AudioWorkletNode(output.context, "ear", { numberOfOutputs: 0 });
      node.port.onmessage = ({ data }) => window.ear.blocks.push(data);
      connect.call(output, node);
    }

    // Plain HTTP has no audio thread.
    function tapOnMainThread(output) {
      const node = connect.call(output, new AnalyserNode(output.context));
      const samples = new Float32Array(node.fftSize);
      setInterval(() => {
        node.getFloatTimeDomainData(samples);
        window.ear.blocks.push([output.context.currentTime, Math.max(...samples.map(Math.abs))]);
      }, 20);
    }

    AudioNode.prototype.connect = function (target) {
      if (this instanceof ScriptProcessorNode) window.ear.thread = "main";
      else if (this.port) window.ear.thread = "audio";
      if (target instanceof AudioDestinationNode) {
        window.ear.context = this.context;
        (addModule ? tapOnAudioThread : tapOnMainThread)(this);
      }
      return connect.call(this, target);
    };
  });

/** The loudest sample in the coming stretch of time. */
export const loudness = (page, ms = 300) =>
  page.evaluate(async (ms) => {
    window.ear.blocks = [];
    await new Promise((done) => setTimeout(done, ms));
    return Math.max(0, ...window.ear.blocks.map(([, peak]) => peak));
  }, ms);

/** Being loud is not enough, since the fallback hides a worklet that is broken. */
export const expectThread = async (page, thread = "audio") =>
  expect(await page.evaluate(() => window.ear.thread)).toBe(thread);

export async function expectHeard(page, thread = "audio") {
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.02);
  await expectThread(page, thread);
}
