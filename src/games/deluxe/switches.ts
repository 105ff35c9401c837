import type { Switch } from "../../core/index.ts";

export const SWITCHES: Readonly<Record<string, Switch>> = {
  effects: { label: "Effects", hint: "Sparkles, dust and weather.", initial: true },
  flashing: {
    label: "Moving scenery",
    hint: "Off, the scenery and the menus stand still.",
    initial: true,
  },
};
