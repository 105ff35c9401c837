/** Adds the reverberation of `wet` to `left` and `right`. It dies away in `seconds`. */
export type Room = (left: Float32Array, right: Float32Array, wet: Float32Array, seconds: number) => void;

/**
 * Eight echoes of unrelated lengths, each fed back into all the others and dulled as it goes.
 */
export function createRoom(sampleRate: number): Room {
  const ECHO_MS = [19.7, 26.3, 31.9, 38.3, 45.1, 53.9, 63.1, 74.3];
  const RING = 2 ** Math.ceil(Math.log2(sampleRate * 0.08));
  const MASK = RING - 1;
  // Keeps a silent room clear of the tiny numbers that processors are slow at.
  const HUM = 1e-15;
  const [delayA, delayB, delayC, delayD, delayE, delayF, delayG, delayH] = ECHO_MS.map((ms) =>
    Math.round((ms * sampleRate) / 1000),
  );
  const [a, b, c, d, e, f, g, h] = ECHO_MS.map(() => new Float32Array(RING));
  const meanSeconds = ECHO_MS.reduce((sum, ms) => sum + ms) / 8000;
  const follow = (hertz: number): number => 1 - Math.exp((-2 * Math.PI * hertz) / sampleRate);
  const [treble, bass] = [follow(4500), follow(180)];
  /** What the filters remember: the input's top and bottom, and the two dulled echoes. */
  const memory = new Float64Array(4);
  let head = 0;

  return (left, right, wet, seconds) => {
    const feedback = 0.001 ** (meanSeconds / seconds) / Math.sqrt(8);
    let [top, bottom, dullD, dullG] = memory;
    for (let at = 0; at < wet.length; at++) {
      top += (wet[at] + HUM - top) * treble;
      bottom += (top - bottom) * bass;
      const input = (top - bottom) * 0.7 + HUM;
      dullD += (d[(head - delayD) & MASK] - dullD) * treble;
      dullG += (g[(head - delayG) & MASK] - dullG) * treble;
      const fromA = a[(head - delayA) & MASK];
      const fromB = b[(head - delayB) & MASK];
      const fromC = c[(head - delayC) & MASK];
      const fromE = e[(head - delayE) & MASK];
      const fromF = f[(head - delayF) & MASK];
      const fromH = h[(head - delayH) & MASK];
      left[at] += (fromA - dullD + fromE + fromH) / 2;
      right[at] += (fromB + fromC - fromF + dullG) / 2;

      // A Hadamard matrix, which mixes them all and neither gains nor loses energy.
      const first = fromA + fromB + fromC + dullD;
      const second = fromA - fromB + fromC - dullD;
      const third = fromA + fromB - fromC - dullD;
      const fourth = fromA - fromB - fromC + dullD;
      const fifth = fromE + fromF + dullG + fromH;
      const sixth = fromE - fromF + dullG - fromH;
      const seventh = fromE + fromF - dullG - fromH;
      const eighth = fromE - fromF - dullG + fromH;
      a[head] = (first + fifth) * feedback + input;
      b[head] = (second + sixth) * feedback - input;
      c[head] = (third + seventh) * feedback + input;
      d[head] = (fourth + eighth) * feedback + input;
      e[head] = (first - fifth) * feedback - input;
      f[head] = (second - sixth) * feedback + input;
      g[head] = (third - seventh) * feedback - input;
      h[head] = (fourth - eighth) * feedback - input;
      head = (head + 1) & MASK;
    }
    memory[0] = top;
    memory[1] = bottom;
    memory[2] = dullD;
    memory[3] = dullG;
  };
}
