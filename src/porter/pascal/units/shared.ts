import { DATA_SEGMENT, SHARED } from "../layout.ts";

/** Puts a variable where the run time looks for it. */
export const shared = (name: keyof typeof SHARED): string => `absolute ${DATA_SEGMENT}:${SHARED[name]}`;

/** Constants that count up from 0. */
export const counted = (names: string): string =>
  names
    .split(/\s+/)
    .map((name, value) => `${name} = ${value};`)
    .join(" ");

export const COLOURS = counted(`Black Blue Green Cyan Red Magenta Brown LightGray DarkGray LightBlue LightGreen
  LightCyan LightRed LightMagenta Yellow White`);
