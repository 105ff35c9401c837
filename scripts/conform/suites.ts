import { checkBbcBasic } from "./bbc-basic.ts";
import { checkBbcSound } from "./bbc-sound.ts";
import { checkBbcVdu } from "./bbc-vdu.ts";
import { checkChopper } from "./chopper.ts";
import { checkEgg } from "./egg.ts";
import { checkPascal } from "./pascal.ts";
import type { Check } from "./suite.ts";

/** The check for each folder of reference cases. */
export const SUITES: Readonly<Record<string, Check>> = {
  egg: checkEgg,
  "bbc-basic": checkBbcBasic,
  "bbc-sound": checkBbcSound,
  "bbc-vdu": checkBbcVdu,
  chopper: checkChopper,
  pascal: checkPascal,
};
