export interface Result {
  readonly name: string;
  readonly value: number;
  readonly target: number;
  readonly met: boolean;
}

const rounded = (value: number): number => Number(value.toPrecision(3));

export const atMost = (name: string, value: number, target: number): Result => ({
  name,
  value: rounded(value),
  target,
  met: value <= target,
});

export const atLeast = (name: string, value: number, target: number): Result => ({
  ...atMost(name, value, target),
  met: value >= target,
});

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Seconds of processor time that `work` takes, which other programs on the machine do not add to. */
export function cpuSeconds(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
