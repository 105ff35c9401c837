// Measurements of samples rendered at 48 kHz.

export const RATE = 48_000;

export const between = (samples, fromMs, toMs) => samples.subarray((fromMs * RATE) / 1000, (toMs * RATE) / 1000);

export const mean = (samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

export const rms = (samples) => Math.sqrt(mean(samples.map((sample) => sample * sample)));

export const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

export const decibels = (ratio) => 20 * Math.log10(ratio);

/** The pitch of a steady pulse wave, from the times at which it rises through its middle. */
export function pitchHz(samples) {
  const middle = (samples.reduce((a, b) => Math.max(a, b)) + samples.reduce((a, b) => Math.min(a, b))) / 2;
  const rises = [];
  for (let at = 1; at < samples.length; at++) {
    const [before, after] = [samples[at - 1] - middle, samples[at] - middle];
    if (before < 0 && after >= 0) rises.push(at - after / (after - before));
  }
  return ((rises.length - 1) * RATE) / (rises.at(-1) - rises[0]);
}

/** The amplitude of one frequency, through a Hann window. */
export function amplitudeAt(samples, hz) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, at) => {
    const weighted = sample * (1 - Math.cos((2 * Math.PI * at) / samples.length));
    real += weighted * Math.cos((2 * Math.PI * hz * at) / RATE);
    imaginary += weighted * Math.sin((2 * Math.PI * hz * at) / RATE);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}
