// The script of a BBC Micro program's page. The build packs it, and a port adds only the program.
import { chipNodeFrom, registerChip } from "../browser/audio/chip-node.ts";
import { isAudioThread } from "../browser/audio/processor.ts";
import { type KeyChoices, nothingChosen } from "../browser/ported/bbc/key-choices.ts";
import { openBbcPort } from "../browser/ported/bbc/open-port.ts";
import { createMonitor } from "../browser/video/monitor.ts";
import { createSn76489 } from "../machines/bbc/index.ts";
import type { BbcPageValue } from "../packer/bbc-page.ts";
import type { engineFor } from "../porter/bbc/pokes.ts";
import { pageData, pageWorklet } from "./page-script.ts";
import { valueIn } from "./page-value.ts";
import { runPortPage } from "./port-page.ts";

/** Only the page of a program with pokes carries the engine for them. */
export function playBbcPage(pokingEngine?: typeof engineFor): void {
  if (isAudioThread()) registerChip(createSn76489);
  else {
    const { id, launch, choices = nothingChosen() } = valueIn<BbcPageValue<KeyChoices>>(pageData());
    runPortPage(() => openBbcPort(id, launch, choices, pokingEngine?.(launch.pokes)), {
      createMonitor,
      createSoundNode: chipNodeFrom(pageWorklet()),
    });
  }
}
