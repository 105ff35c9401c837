// Starts a compiled Pascal program for a player, in the arcade or in its own page.
import type { Input, Note } from "../../../core/index.ts";
import { REWIND } from "../../../core/replay/recorder.ts";
import { motionTo } from "../../../machines/pc/input/mouse.ts";
import { type PascalLaunch, playKeys } from "../../../porter/pascal/launch.ts";
import { assemblePascalGame, type Parts, pascalFailure, RESTART } from "../../../porter/pascal/run/game.ts";
import type { PascalState } from "../../../porter/pascal/run/state.ts";
import { inSlices } from "../../in-slices.ts";
import { openStore } from "../../storage/store.ts";
import type { Port } from "../port.ts";
import { PC_KEYBOARD } from "./legends.ts";
import type { PointedInput } from "./pointer.ts";
import { createTypist } from "./typing.ts";

/** Every other key is the program's. The machine has no F12 or Pause, and hardly any game wants the backquote. */
const OWN_KEYS = { pause: ["F12", "Pause"], [REWIND]: ["Backquote"] };
const OWN_CODES = Object.values(OWN_KEYS).flat();

/** A player who was pressing keys as the game ended should still see how it ended. */
const TICKS_BEFORE_RESTART = 50;

function notesOf(state: PascalState): Note[] {
  if (!state.hasEnded) return [];
  return [{ text: `${pascalFailure(state) ?? "The program has ended."} Enter runs it again.` }];
}

/** `parts` must have those that the program lists. Its saved files are kept under `id`. */
export async function openPascalPort(id: string, launch: PascalLaunch, parts: Parts): Promise<Port<PascalState>> {
  const { program, steps = [], speed, parameters } = launch;
  const game = assemblePascalGame(program, parts, { id, speed, parameters });
  const { Backquote: _, ...keys } = game.keys;
  const typist = createTypist();
  let ticksSinceEnd = 0;

  async function startAfterKeys(): Promise<PascalState> {
    // Play reports any trouble with these.
    const saved = openStore(id, "", game.save, () => undefined).read();
    const state = game.start(saved, Math.floor(Math.random() * 2 ** 32));
    await inSlices(playKeys(game, state, steps));
    return state;
  }

  function route(state: PascalState, { pointedAt, ...input }: PointedInput): Input {
    ticksSinceEnd = state.hasEnded ? ticksSinceEnd + 1 : 0;
    if (ticksSinceEnd > TICKS_BEFORE_RESTART && input.pressed.some((button) => /enter$/i.test(button))) {
      return { ...input, held: [], pressed: [RESTART], typed: [] };
    }
    const typed = input.typed.filter(({ code }) => !OWN_CODES.includes(code));
    return {
      ...input,
      typed: typist(typed, game.textField?.(state)),
      pointer: pointedAt ? motionTo(state.pc, pointedAt.across, pointedAt.down) : input.pointer,
    };
  }

  const started = steps.length ? await startAfterKeys() : undefined;
  return {
    game: {
      ...game,
      keys: { ...keys, ...OWN_KEYS },
      start: started ? () => structuredClone(started) : game.start,
      isTyping: ({ hasEnded }, key) => !hasEnded && !OWN_CODES.includes(key),
      notes: notesOf,
    },
    keyboard: PC_KEYBOARD,
    notes: [],
    route,
  };
}
