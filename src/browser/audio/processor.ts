// The audio thread's side of a sound node.
import type { Synthesiser } from "../../audio/synthesiser.ts";

// TypeScript has no types for the audio thread's globals.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: unknown): void;

export const isAudioThread = (): boolean => "registerProcessor" in globalThis;

/** `create` is given the `data` of the `Processor` that asks for this name. */
export function registerSynthesiser<Data>(name: string, create: (sampleRate: number, data: Data) => Synthesiser): void {
  class SynthesiserProcessor extends AudioWorkletProcessor {
    readonly synthesiser: Synthesiser;

    constructor({ processorOptions }: { processorOptions: Data }) {
      super();
      this.synthesiser = create(sampleRate, processorOptions);
      this.port.onmessage = ({ data: [startMs, writes] }) => {
        this.synthesiser.follow(startMs);
        this.synthesiser.schedule(startMs, writes);
      };
    }

    process(_inputs: unknown, [[left, right]]: Float32Array[][]): boolean {
      this.synthesiser.render(left, right);
      return true;
    }
  }
  registerProcessor(name, SynthesiserProcessor);
}
