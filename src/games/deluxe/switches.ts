import type { Switch } from "../../core/index.ts";

export const SWITCHES: Readonly<Record<string, Switch>> = {
  effects: { label: "Effects", hint: "Particles and moving scenery.", initial: true },
  flashing: {
    label: "Lively screens",
    hint: "Off, there are no particles, and the scenery, menus and story stand still.",
    initial: true,
  },
};
