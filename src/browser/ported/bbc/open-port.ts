// Starts a BBC Micro program for a player, in the arcade or in its own page.
import { type Launch, launchDespite } from "../../../porter/bbc/boot/launch.ts";
import type { CreateEngine } from "../../../porter/bbc/cpu/processor.ts";
import { createPlainPortGame, type PortState } from "../../../porter/bbc/game.ts";
import type { Program } from "../../../porter/bbc/program.ts";
import { SAVED_FILES } from "../../../porter/bbc/saves.ts";
import { inSlices } from "../../in-slices.ts";
import { openStore } from "../../storage/store.ts";
import type { Port } from "../port.ts";
import { createInputMap, type InputMap, PAD } from "./input-map.ts";
import type { KeyChoices } from "./key-choices.ts";
import { BBC_KEYBOARD } from "./legends.ts";

export interface BbcPort extends Port<PortState> {
  readonly program: Program;
  readonly inputMap: InputMap;
}

/** Its loaders find the files that it has saved under `id`, since many read their scores there. */
export async function openBbcPort(
  id: string,
  launch: Launch,
  choices: KeyChoices,
  engine?: CreateEngine,
): Promise<BbcPort> {
  // Play reports any trouble with these.
  const saved = openStore(id, "", SAVED_FILES, () => undefined).read();
  const program = await inSlices(launchDespite(launch, saved, engine));
  const game = createPlainPortGame(program, engine);
  const inputMap = createInputMap(game.keys, choices);
  return {
    game: {
      ...game,
      id,
      get keys() {
        return inputMap.bindings();
      },
      thumbs: PAD,
      // It takes the keys that are bound, which leaves Pause.
      isTyping: undefined,
      notes: ({ fault }) => (fault ? [{ text: fault }] : inputMap.notes()),
    },
    keyboard: BBC_KEYBOARD,
    notes: program.notes,
    route: inputMap.route,
    program,
    inputMap,
  };
}
