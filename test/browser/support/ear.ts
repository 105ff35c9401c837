/**
 * From the next page load on, `window.ear` has the audio context and the loudest sample of each block that reaches
 * the speakers, as [seconds, peak]. It listens on the audio thread, so it misses nothing while the page is blocked.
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
    const { addModule } = AudioWorklet.prototype;
    window.ear = { blocks: [] };
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        window.ear.context = this.context;
        addModule.call(this.context.audioWorklet, `data:text/javascript,${encodeURIComponent(source)}`).then(() => {
          const node = new AudioWorkletNode(this.context, "ear", { numberOfOutputs: 0 });
          node.port.onmessage = ({ data }) => window.ear.blocks.push(data);
          connect.call(this, node);
        });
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
