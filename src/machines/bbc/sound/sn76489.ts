import type { SoundChip } from "../../../core/sound.ts";

/**
 * The Texas Instruments SN76489 at 4 MHz: three square waves and a noise register. Its registers are numbered as in
 * registers.ts.
 */
export function createSn76489(): SoundChip {
  const COUNTS_PER_MS = 250;
  const NOISE_CONTROL = 3;
  const NOISE_RESET = 0x4000;
  const WHITE = 0b100;
  const FOLLOWS_CHANNEL_1 = 0b011;

  const registers = [1008, 1009, 1010, 0];
  // These three are by channel, with noise first.
  const amplitudes = [0, 0, 0, 0];
  const outputs = [0, 0, 0, 0];
  const countsLeft = [0, 0, 0, 0];
  let noise = NOISE_RESET;

  const halfPeriod = (channel: number): number => registers[channel - 1] || 1024;

  function shiftNoise(): void {
    const control = registers[NOISE_CONTROL];
    const rate = control & 0b11;
    const feedback = control & WHITE ? noise ^ (noise >> 1) : noise;
    noise = (noise >> 1) | ((feedback & 1) << 14);
    outputs[0] = noise & 1;
    countsLeft[0] = rate === FOLLOWS_CHANNEL_1 ? 2 * halfPeriod(1) : 32 << rate;
  }

  return {
    write(register, value) {
      if (register > NOISE_CONTROL) amplitudes[register - 4] = value < 15 ? 10 ** (-value / 10) : 0;
      else registers[register] = value;
      if (register === NOISE_CONTROL) noise = NOISE_RESET;
    },
    run(ms) {
      const wanted = ms * COUNTS_PER_MS;
      const counts = Math.min(wanted, countsLeft[0], countsLeft[1], countsLeft[2], countsLeft[3]);
      for (let channel = 0; channel < 4; channel++) {
        countsLeft[channel] -= counts;
        if (countsLeft[channel] > 0) continue;
        if (channel === 0) shiftNoise();
        else {
          outputs[channel] ^= 1;
          countsLeft[channel] = halfPeriod(channel);
        }
      }
      return counts < wanted ? counts / COUNTS_PER_MS : ms;
    },
    level() {
      let sum = 0;
      for (let channel = 0; channel < 4; channel++) sum += outputs[channel] * amplitudes[channel];
      return sum / 4;
    },
  };
}
