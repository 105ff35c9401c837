import { CHUCKIE_APPLE } from "./apple/manifest.ts";
import { CHOPPER_COMMANDO } from "./chopper/manifest.ts";
import { DELUXE } from "./deluxe/manifest.ts";
import { CHUCKIE_EGG } from "./egg/manifest.ts";
import type { GameManifest } from "./manifest.ts";

/** Every game, in the order of the front page. */
export const GAMES: readonly GameManifest[] = [CHUCKIE_EGG, CHUCKIE_APPLE, CHOPPER_COMMANDO, DELUXE];
