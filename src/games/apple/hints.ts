import type { Note, View } from "../../core/index.ts";
import type { Button } from "./buttons.ts";
import type { Scene } from "./field.ts";
import { APPLES, type World } from "./rules/world.ts";
import type { AppleState } from "./state.ts";

/** A minute. */
const STUCK_TICKS = 3000;

const NAME_HINT = "Type your name and press Enter. With a stick: up and down spell, right adds a letter, kick ends.";

const HINTS: Partial<Record<Scene, string>> = {
  loading: "Press {kick} to go on.",
  title: "Choose with {up} and {down}, then press {kick}.",
  instructions: "Press {kick} for the next page.",
  scores: "Press {kick} to go back.",
  select: "{left} and {right} choose a level, {kick} plays it and {up} goes back.",
  name: NAME_HINT,
  lateName: NAME_HINT,
  caught: "Face a hen and press {kick} to daze it, or drop an apple on it.",
};

function advice(world: World): string {
  if (world.tally === APPLES) return "The exit is open. Walk out through it.";
  for (const { form } of world.things) {
    if (form === "pip") return "That apple could not move, so it exploded. Walk over its pip to bring it back.";
    if (form === "outline") return "An outline becomes an apple once its place is clear.";
  }
  if (world.hens.length && world.level === 1) return `${world.sheet.hint} Kick a hen to daze it.`;
  return world.sheet.hint;
}

/** Even a pip or the open exit can be out of reach, so the way to start again follows any advice. */
const playHint = ({ world, tallyTicks }: AppleState): string =>
  advice(world) + (tallyTicks > STUCK_TICKS ? " Stuck? Pause, and restart the sheet." : "");

/** Puts the player's own keys in place of `{kick}` and the like. */
export const withKeys = (text: string, { keyNames }: View<Button>): string =>
  text.replace(/\{(\w+)\}/g, (whole, button: Button) => keyNames[button]?.[0] ?? whole);

/** Gives the line under the picture. It is asked on every frame and seldom changes, so the last answer is kept. */
export function createHinter(): (state: AppleState, view: View<Button>) => readonly Note[] {
  let last: { text: string; view: View<Button>; notes: Note[] } | undefined;
  return (state, view) => {
    const text = state.scene === "play" ? playHint(state) : (HINTS[state.scene] ?? "");
    if (last?.text !== text || last.view !== view) last = { text, view, notes: [{ text: withKeys(text, view) }] };
    return last.notes;
  };
}
