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
 */
export function createEdges(sampleRate: number): Edges {
  const TAPS = 32;
  const PHASES = 512;
  const CUTOFF = 0.41; // Of the sample rate: the window's slope then ends at one half.
  const LEAK_HZ = 12;

  // A smoothed step, which is a windowed sinc summed, at PHASES points to a sample.
  const rise = new Float64Array(TAPS * PHASES + 1);
  for (let point = 1; point < rise.length; point++) {
    const angle = 2 * Math.PI * ((point - 0.5) / PHASES - TAPS / 2);
    const blackman = 0.42 + 0.5 * Math.cos(angle / TAPS) + 0.08 * Math.cos((2 * angle) / TAPS);
    rise[point] = rise[point - 1] + (blackman * Math.sin(angle * CUTOFF)) / angle;
  }
  const fullRise = rise[TAPS * PHASES];

  const keep = Math.exp((-2 * Math.PI * LEAK_HZ) / sampleRate);
  const ring = new Float64Array(TAPS);
  let head = 0;
  let output = 0;

  return {
    step(fraction, height) {
      const delay = Math.round(fraction * PHASES);
      let before = 0;
      for (let tap = 1; tap <= TAPS; tap++) {
        const after = tap < TAPS ? rise[tap * PHASES - delay] / fullRise : 1;
        ring[(head + tap - 1) % TAPS] += (after - before) * height;
        before = after;
      }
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
