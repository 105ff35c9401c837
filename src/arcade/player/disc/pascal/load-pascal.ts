// A Pascal project in the arcade. Its `Disc` need not have been kept, so source in memory plays in the same way.
import { type Devices, EIGHT_BIT } from "../../../../browser/devices.ts";
import { openPascalPort } from "../../../../browser/ported/pc/open-port.ts";
import { createPointer } from "../../../../browser/ported/pc/pointer.ts";
import { createPortControls } from "../../../../browser/ported/port.ts";
import { endlessRun } from "../../../../core/replay/snapshots.ts";
import { type PascalPageValue, runtimeFor } from "../../../../packer/pascal-page.ts";
import { contentId } from "../../../../porter/content-id.ts";
import { parsePcKeys } from "../../../../porter/pascal/keys.ts";
import type { PascalLaunch } from "../../../../porter/pascal/launch.ts";
import { pascalSnapshots, SILENCE } from "../../../../porter/pascal/run/snapshots.ts";
import type { PascalState } from "../../../../porter/pascal/run/state.ts";
import { ALL_PARTS } from "../../../../porter/pascal/run/whole-game.ts";
import { type Disc, saveIdOf } from "../../../storage/disc-store.ts";
import type { LoadedDisc } from "../load-disc.ts";
import { packInWorker } from "../pack-page.ts";
import { compileInWorker } from "./compile.ts";

async function launchOf({ files, medium, pascal, keys = "" }: Disc): Promise<PascalLaunch> {
  const steps = parsePcKeys(keys);
  const program = await compileInWorker(files, { ...pascal, main: medium });
  return { program, steps, speed: pascal?.speed, parameters: pascal?.parameters };
}

/** Throws a `PascalMistake` for a fault in the source. */
export async function loadPascal(id: string, disc: Disc): Promise<LoadedDisc<PascalState>> {
  const launch = await launchOf(disc);
  const port = await openPascalPort(saveIdOf(id, disc), launch, ALL_PARTS);
  const controls = createPortControls(port);
  const { script, constants, codeBytes } = launch.program;
  return {
    game: controls.game,
    // A state holds places in the script, so it means nothing to any other.
    build: contentId(script, [constants, codeBytes]),
    replaySupport: endlessRun(pascalSnapshots(port.game), SILENCE),
    devices: { ...EIGHT_BIT, createMouse: createPointer } as Devices<unknown, unknown>,
    route: controls.route,
    machine: "pc",
    controls,
    keyboard: port.keyboard,
    notes: port.notes,
  };
}

export async function pageOf(id: string, disc: Disc): Promise<Blob> {
  const value: PascalPageValue = { id: saveIdOf(id, disc), launch: await launchOf(disc) };
  return packInWorker(runtimeFor(value.launch.program), disc.title, value);
}
