/** What a pad's controls mean to us. A game's own actions are numbered from 0, the main one first. */
export const PAD_ROLES = ["up", "down", "left", "right", "pause", "0", "1", "rewind", "2", "3", "4", "5"] as const;

export type PadRole = (typeof PAD_ROLES)[number];

export const isDirection = (role: PadRole): boolean => PAD_ROLES.indexOf(role) < 4;

export const isAction = (role: PadRole): boolean => role.length === 1;

/** A player's set-up for each model of pad, by its id: the signal that plays each role. */
export type PadLayouts = Readonly<Record<string, Readonly<Partial<Record<PadRole, string>>>>>;

const PUSHED = 0.5;
const HAT_AXIS = 9;

/** Pads that the browser does not know mostly have their d-pad on axes 6 and 7, or on a hat. */
const USUAL: Readonly<Record<string, readonly string[]>> = {
  up: ["b12", "a1-", "a7-", "hat0"],
  right: ["b15", "a0+", "a6+", "hat1"],
  down: ["b13", "a1+", "a7+", "hat2"],
  left: ["b14", "a0-", "a6-", "hat3"],
  pause: ["b9"],
  rewind: ["b6", "b8"],
};

/** Firefox on Linux may pass on the driver's own numbers for an Xbox pad, in which 9 is a click of the stick. */
const RAW_XBOX: typeof USUAL = {
  up: ["a1-", "a7-"],
  right: ["a0+", "a6+"],
  down: ["a1+", "a7+"],
  left: ["a0-", "a6-"],
  pause: ["b7"],
  rewind: ["b6"],
};

const usualFor = ({ id, mapping }: Gamepad): typeof USUAL => (!mapping && /x-?box/i.test(id) ? RAW_XBOX : USUAL);

/** A page may be forbidden to ask. */
export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** A hat is one axis that goes clockwise from up at -1 in eight steps to 1, and rests beyond that. */
function hatSignals(value: number): string[] {
  const step = (value + 1) * 3.5;
  const eighth = Math.round(step);
  if (eighth > 7 || Math.abs(step - eighth) > 0.1) return [];
  return [eighth >> 1, ((eighth + 1) >> 1) & 3].map((quarter) => `hat${quarter}`);
}

/** What is being pushed: "b3" for a button, "a6-" for one way along an axis, "hat0" to "hat3". */
export const signalsOf = ({ buttons, axes }: Gamepad): string[] => [
  ...buttons.flatMap(({ pressed }, at) => (pressed ? `b${at}` : [])),
  ...axes.flatMap((value, at) => {
    if (at === HAT_AXIS) return hatSignals(value);
    return Math.abs(value) > PUSHED ? `a${at}${value > 0 ? "+" : "-"}` : [];
  }),
];

/** The roles held on any pad. */
export const heldRoles = (layouts: PadLayouts, pads = connectedPads()): PadRole[] =>
  pads.flatMap((pad) => {
    const layout = layouts[pad.id];
    const signals = signalsOf(pad);
    const signalsFor = (role: PadRole): readonly (string | undefined)[] =>
      layout ? [layout[role]] : (usualFor(pad)[role] ?? [`b${role}`]);
    return PAD_ROLES.filter((role) => signals.some((signal) => signalsFor(role).includes(signal)));
  });

/** Pads send no events. This asks them often while one is connected and seldom otherwise, until `signal` aborts. */
export function pollPads(poll: (hasPad: boolean) => void, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  const hasPad = connectedPads().length > 0;
  poll(hasPad);
  setTimeout(pollPads, hasPad ? 30 : 1000, poll, signal);
}
