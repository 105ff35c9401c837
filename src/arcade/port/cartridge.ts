import { openStore } from "../../browser/store.ts";
import type { Extras } from "../../core/index.ts";
import { createPortGame, type Machine, type PortState, type Program, type SavedFile } from "../../porter/index.ts";
import { SAVED_FILES } from "../../porter/saves.ts";
import type { WiredCartridge } from "../player/live.ts";
import { KEY_CHOICES } from "./key-choices.ts";
import { programOf } from "./porting.ts";
import { shareFiles } from "./share-files.ts";
import type { Disc } from "./shelf.ts";
import { openSuspended, type Suspended } from "./suspended.ts";
import { createSwitchboard, PAD, type Switchboard } from "./switchboard.ts";

/** The arcade knows nothing of a ported program's scores, so it is one endless run. Its setup is a whole machine. */
const ONE_RUN: Extras = {
  rules: 1,
  levels: null,
  silence: [4, 5, 6, 7].map((register) => ({ ms: 0, register, value: 15 })),
  standing: () => ({ table: "", score: 0, over: false }),
  setupOf: (state) => state,
  parseSetup: () => undefined,
  begin: (_, state) => structuredClone(state),
  markAssisted: () => undefined,
};

export interface DiscCartridge extends WiredCartridge<PortState> {
  readonly suspension: Suspended;
  readonly switchboard: Switchboard;
  /** What the porter has to say of it. */
  readonly notes: readonly string[];
}

/** A file that the program spoiled must not lock the player out of the disc. */
function portWith(id: string, disc: Disc, saved: readonly SavedFile[]): Program {
  try {
    return programOf(id, disc, saved);
  } catch (error) {
    if (!saved.length) throw error;
    const program = programOf(id, disc);
    return { ...program, notes: [...program.notes, "Its loader failed with the files that it saved, so ran without."] };
  }
}

/** A machine that was left gets the saved files as they are now, unless it is in the middle of one. */
function wake(machine: Machine, saved: SavedFile[]): PortState {
  const { bbc, filing } = machine;
  // The loudspeaker's chip is a new one.
  bbc.sound.writes = [...bbc.sound.registers.entries()];
  return createPortGame({ title: "", machine }).start(filing.channels.some(Boolean) ? [] : saved, 0);
}

export async function discCartridge(id: string, disc: Disc, report: (problem: string) => void): Promise<DiscCartridge> {
  const gameId = `port:${id}`;
  // Play reports any trouble with these.
  const saved = openStore(gameId, "saved files", SAVED_FILES, () => undefined).read();
  const program = portWith(id, disc, saved);
  const game = createPortGame(program);
  const switchboard = createSwitchboard(game.keys, openStore(`port-keys:${id}`, "keys", KEY_CHOICES, report));

  return {
    game: {
      ...game,
      id: gameId,
      get keys() {
        return switchboard.bindings;
      },
      thumbs: PAD,
      // It takes the keys that are bound, which leaves Page Up, Page Down and Pause.
      isTyping: undefined,
      notes: (state: PortState, view) => (state.fault ? (game.notes?.(state, view) ?? []) : switchboard.notes()),
      pauseActions: () => [{ label: "BBC keyboard", button: "keyboard" }],
    },
    extras: ONE_RUN,
    route: switchboard.route,
    thin: ({ machine }) => shareFiles(machine, program.machine),
    suspension: await openSuspended(id, program.machine, (machine) => wake(machine, saved), report),
    switchboard,
    notes: program.notes,
  };
}
