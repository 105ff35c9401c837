import { createTranslator } from "../cpu/translator.ts";
import { titleOf } from "../media/loose.ts";
import type { Medium } from "../media/medium.ts";
import { engineFor, type Poke } from "../pokes.ts";
import type { Program } from "../program.ts";
import type { SavedFile } from "../saves.ts";
import { parseKeys } from "./keys.ts";
import { atOnce, type Launch, launch } from "./launch.ts";
import { type BootOptions, bootOf } from "./power-on.ts";

export interface PortOptions extends BootOptions {
  /** Waits and key presses, such as "5s 2 RETURN". The program starts as they leave it. */
  readonly keys?: string;
  readonly pokes?: readonly Poke[];
}

/** Works out how to start a medium, and runs none of it. */
export const planLaunch = (medium: Medium, { first, keys = "", pokes = [] }: PortOptions = {}): Launch => ({
  title: titleOf(medium),
  medium,
  boot: bootOf(medium, first),
  steps: parseKeys(keys),
  pokes,
});

export const launchAtOnce = (plan: Launch, saved: readonly SavedFile[] = []): Program =>
  atOnce(launch(plan, saved, engineFor(plan.pokes) ?? createTranslator));

/** Makes a medium into a program: the machine at power-on, or after `keys`. A `PortError` says why it cannot. */
export const portProgram = (medium: Medium, options: PortOptions = {}): Program =>
  launchAtOnce(planLaunch(medium, options), options.saved);
