import type { Switch } from "../../core/index.ts";

export const SWITCHES: Readonly<Record<string, Switch>> = {
  effects: { label: "Effects", hint: "Sparkles, dust and weather.", initial: true },
  flashing: {
    label: "Moving scenery",
    hint: "Off, only Harry and what can hurt or carry him will move.",
    initial: true,
  },
};
