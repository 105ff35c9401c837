// The script of a Pascal program's page. The build packs it, and a port adds only the compiled program.
import { chipNodeFrom, registerChip } from "../browser/audio/chip-node.ts";
import { isAudioThread } from "../browser/audio/processor.ts";
import { createTextField } from "../browser/input/text-field.ts";
import { openPascalPort } from "../browser/ported/pc/open-port.ts";
import { createPointer } from "../browser/ported/pc/pointer.ts";
import { createMonitor } from "../browser/video/monitor.ts";
import { createSpeaker } from "../machines/pc/index.ts";
import type { PascalPageValue } from "../packer/pascal-page.ts";
import type { Parts } from "../porter/pascal/run/game.ts";
import { pageData, pageWorklet } from "./page-script.ts";
import { valueIn } from "./page-value.ts";
import { runPortPage } from "./port-page.ts";

export function playPascalPage(parts: Parts): void {
  if (isAudioThread()) registerChip(createSpeaker);
  else {
    const { id, launch } = valueIn<PascalPageValue>(pageData());
    runPortPage(() => openPascalPort(id, launch, parts), {
      createMonitor,
      createTextField,
      createMouse: createPointer,
      createSoundNode: chipNodeFrom(pageWorklet()),
    });
  }
}
