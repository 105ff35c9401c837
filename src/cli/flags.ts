import { parseArgs } from "node:util";

export const DEFAULT_KEYS = "10s";

const TEXT_FLAGS = ["keys", "first", "pick", "load", "exec", "screenshot", "source", "output"] as const;

export type TextFlags = Partial<Record<(typeof TEXT_FLAGS)[number], string>>;

/** The flags as they were typed. The command line's own reading would take the address 1E00 for the number 1. */
export function textFlags(): TextFlags {
  const options = Object.fromEntries(TEXT_FLAGS.map((name) => [name, { type: "string" as const }]));
  return parseArgs({ options: { ...options, output: { type: "string", short: "o" } }, strict: false })
    .values as TextFlags;
}
