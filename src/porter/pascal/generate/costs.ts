// How many instructions Borland's code took, as measured in DOSBox where the figure is not round.
// Graph, Crt, ports and files count their own time as they run.

export const COSTS = {
  access: 1,
  index: 3,
  pointer: 1,
  test: 1,
  call: 13,
  longMultiply: 14,
  divide: 2,
  real: 83,
  realDivide: 497,
  realCompare: 25,
  toReal: 25,
  string: 40,
  set: 60,
  member: 6,
  /** Any operation on reals, when the 8087 does it. */
  coprocessor: 4,
} as const;

const ON_REALS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    round: 83,
    trunc: 70,
    square: 83,
    int: 60,
    frac: 140,
    sin: 1600,
    cos: 1600,
    arctan: 1900,
    ln: 2100,
    exp: 1900,
    sqrt: 3470,
  }),
);

const OTHERS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    random: 35,
    randomReal: 60,
    concat: 46,
    formatReal: 600,
    formatInteger: 80,
    keyPressed: 11,
    farPointer: 1,
    segmentOf: 1,
    abs: 3,
    swap: 1,
    advance: 2,
    portIn: 2,
    portOut: 2,
  }),
);

const USUAL_NATIVE = 10;

export function costOfNative(name: string, usesCoprocessor: boolean): number {
  const onReals = ON_REALS.get(name);
  if (onReals) return usesCoprocessor ? COSTS.coprocessor * 5 : onReals;
  return OTHERS.get(name) ?? USUAL_NATIVE;
}
