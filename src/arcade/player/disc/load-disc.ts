import type { InputMap } from "../../../browser/ported/bbc/input-map.ts";
import { openBbcPort } from "../../../browser/ported/bbc/open-port.ts";
import { createPortControls, type Port, type PortControls } from "../../../browser/ported/port.ts";
import { endlessRun } from "../../../core/replay/snapshots.ts";
import { createTranslator } from "../../../porter/bbc/cpu/translator.ts";
import { SILENCE } from "../../../porter/bbc/game.ts";
import { portSnapshots } from "../../../porter/bbc/snapshots.ts";
import type { PortState } from "../../../porter/index.ts";
import { type FoundDisc, saveIdOf } from "../../storage/disc-store.ts";
import { KEY_CHOICES, type KeyChange } from "../../storage/key-choices.ts";
import type { WiredGame } from "../load-game.ts";
import { launchOf } from "./porting.ts";
import { shareFiles } from "./share-files.ts";

/** What the disc player needs of a ported program, whatever its machine. */
export interface LoadedDisc<State = unknown> extends WiredGame<State>, Pick<Port, "keyboard" | "notes"> {
  readonly machine: "bbc" | "pc";
  readonly controls: PortControls;
  /** For a BBC Micro program, whose keys the player may choose. */
  readonly keyChoices?: { readonly inputMap: InputMap; change(change: KeyChange): void };
}

export async function loadDisc(
  id: string,
  disc: FoundDisc,
  report: (problem: string) => void,
): Promise<LoadedDisc<PortState>> {
  const store = KEY_CHOICES.open(report, id);
  const port = await openBbcPort(saveIdOf(id), launchOf(disc), store.read(), createTranslator);
  const { program, inputMap, keyboard, notes } = port;
  const controls = createPortControls(port);

  function change(chosen: KeyChange): void {
    store.record(chosen);
    inputMap.choose(store.read());
  }

  return {
    game: controls.game,
    build: disc.build,
    replaySupport: endlessRun(portSnapshots(program), SILENCE),
    route: controls.route,
    thin: ({ machine }) => shareFiles(machine, program.machine),
    machine: "bbc",
    controls,
    keyboard,
    notes,
    keyChoices: { inputMap, change },
  };
}
