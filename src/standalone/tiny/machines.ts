// The three machines that a tiny port may have. A page names one, and carries only that.
import { openStore } from "../../browser/storage/store.ts";
import { createDisplay } from "../../machines/bbc/video/display.ts";
import type { BbcPageValue } from "../../packer/bbc-page.ts";
import { atOnce, launchDespite } from "../../porter/bbc/boot/launch.ts";
import { type Machine, shownBy } from "../../porter/bbc/machine.ts";
import { engineFor } from "../../porter/bbc/pokes.ts";
import { runFrame, withBasic } from "../../porter/bbc/program.ts";
import { createPlainRuntime } from "../../porter/bbc/runtime.ts";
import { SAVED_FILES, takeSavedFiles } from "../../porter/bbc/saves.ts";
import { type LightMachine, type LightParts, runLight } from "../../porter/bbc/tiny/light/machine.ts";
import { runWithoutBasic } from "../../porter/bbc/tiny/without-basic.ts";
import { valueIn } from "../page-value.ts";
import { say, type TinyMachine } from "./shell.ts";

export const lightMachine = (machine: LightMachine, parts: LightParts): TinyMachine => ({
  runFrame: runLight(machine, parts),
  paint: () => parts.paint(machine.bbc.screen),
});

export function machineWithChips(machine: Machine, hasFiles: boolean): TinyMachine {
  const display = createDisplay();
  return { runFrame: runWithoutBasic(machine, hasFiles), paint: () => display(shownBy(machine)) };
}

export function wholeMachine(data: Uint8Array): TinyMachine {
  const { id, launch } = valueIn<BbcPageValue>(data);
  const saves = openStore(id, "saved files", SAVED_FILES, say);
  const engine = engineFor(launch.pokes);
  const { machine } = atOnce(launchDespite(launch, saves.read(), engine));
  const runtime = createPlainRuntime(machine, withBasic(machine, { engine }));
  const display = createDisplay();
  return {
    runFrame(keys) {
      const sound = runFrame(machine, runtime, keys);
      for (const file of takeSavedFiles(machine.filing)) saves.record(file);
      return sound;
    },
    paint: () => display(shownBy(machine)),
  };
}
