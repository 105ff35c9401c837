// The library's module for the audio thread, with every chip that the library has.
import { registerChip } from "./chip-node.ts";
import { MACHINE_CHIPS } from "./machine-chips.ts";
import { registerStereoChip } from "./stereo-node.ts";

for (const [name, makeChip] of Object.entries(MACHINE_CHIPS)) registerChip(makeChip, name);
registerStereoChip();
