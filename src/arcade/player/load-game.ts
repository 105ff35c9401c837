import { createMouse, type Devices, EIGHT_BIT } from "../../browser/index.ts";
import type { LiveGame } from "../../browser/live-play.ts";
import type { GameManifest, LoadedGame } from "../../games/manifest.ts";

/** A game with all that the arcade plays it with. */
export type WiredGame<State = unknown> = LoadedGame & LiveGame<State>;

export async function loadDevices({ machine }: GameManifest): Promise<Devices<unknown, unknown>> {
  if (machine === "modern") return (await import("../../browser/modern-devices.ts")).MODERN;
  return { ...EIGHT_BIT, createMouse } as Devices<unknown, unknown>;
}

/** `edition` stands in for the game's own, if it is given. A user's game brings its own devices. */
export async function loadGame(manifest: GameManifest, edition?: LoadedGame): Promise<WiredGame> {
  const [loaded, devices] = await Promise.all([edition ?? manifest.load(), loadDevices(manifest)]);
  return { devices, ...loaded };
}
