/** Turns steps in a level into samples. */
export interface Edges {
  /** Adds a step of `height`, `fraction` (0 to 1) of the way through the coming sample. */
  step(fraction: number, height: number): void;
  /** Finishes the coming sample and returns it. */
  sample(): number;
}

/**
 * A sharp step holds every frequency, and those above half the sample rate would fold back as whistles. So each step
 * is spread over a few samples as a windowed sinc, and the samples are summed with a slow leak that removes DC.
 *
 * Like a `ChipMaker`, this reaches the audio thread as source text and uses nothing from outside its body.
 */
export function createEdges(sampleRate: number): Edges {
  const TAPS = 32;
  const PHASES = 512;
  const CUTOFF = 0.41; // Of the sample rate: the window's slope then ends at one half.
  const LEAK_HZ = 12;

  const kernels = Array.from({ length: PHASES + 1 }, (_, phase) => {
    const kernel = Float64Array.from({ length: TAPS }, (_, tap) => {
      const distance = tap + 1 - TAPS / 2 - phase / PHASES;
      const angle = 2 * Math.PI * distance;
      const blackman = 0.42 + 0.5 * Math.cos(angle / TAPS) + 0.08 * Math.cos((2 * angle) / TAPS);
      return blackman * (distance ? Math.sin(angle * CUTOFF) / (angle * CUTOFF) : 1);
    });
    const sum = kernel.reduce((total, weight) => total + weight);
    return kernel.map((weight) => weight / sum);
  });

  const keep = Math.exp((-2 * Math.PI * LEAK_HZ) / sampleRate);
  const ring = new Float64Array(TAPS);
  let head = 0;
  let output = 0;

  return {
    step(fraction, height) {
      const kernel = kernels[Math.round(fraction * PHASES)];
      for (let tap = 0; tap < TAPS; tap++) ring[(head + tap) % TAPS] += kernel[tap] * height;
    },
    sample() {
      output = output * keep + ring[head];
      // Left to fade for ever, the sum would reach the tiny numbers that processors are slow at.
      if (Math.abs(output) < 1e-12) output = 0;
      ring[head] = 0;
      head = (head + 1) % TAPS;
      return output;
    },
  };
}
