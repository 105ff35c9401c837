// The arcade's use of the porter, which is large and is fetched only for a player who has a disc.

import { inSlices } from "../../../browser/in-slices.ts";
import { GAMES } from "../../../games/list.ts";
import type { GameManifest, LoadedGame } from "../../../games/manifest.ts";
import { bbcPageValue } from "../../../packer/bbc-page.ts";
import { type Launch, launch } from "../../../porter/bbc/boot/launch.ts";
import { planLaunch } from "../../../porter/bbc/boot/port.ts";
import { createTranslator } from "../../../porter/bbc/cpu/translator.ts";
import { mediumOf } from "../../storage/disc-ids.ts";
import type { Disc } from "../../storage/disc-store.ts";
import { KEY_CHOICES } from "../../storage/key-choices.ts";
import { packInWorker } from "./pack-page.ts";

export { startableFiles } from "../../../porter/bbc/boot/first-file.ts";
export { parseAddress, titleOf } from "../../../porter/bbc/media/loose.ts";
export { LARGEST_IMAGE } from "../../../porter/host-files.ts";
export { readMedia } from "../../../porter/index.ts";
export { idFor } from "../../storage/disc-ids.ts";

export const launchOf = (disc: Disc): Launch => planLaunch(mediumOf(disc), disc);

/** Throws if the disc cannot be started, or fails before its keys have ended. */
export const tryStarting = (disc: Disc): Promise<unknown> => inSlices(launch(launchOf(disc), [], createTranslator));

/** One of our games with the original's levels, pictures and tune, if they are on the disc. */
export const originalsOn = async (disc: Disc, { loadOriginals }: GameManifest): Promise<LoadedGame | undefined> =>
  loadOriginals?.([...mediumOf(disc).files, ...disc.files].map(({ bytes }) => bytes));

export async function gamesWithOriginalsOn(disc: Disc): Promise<GameManifest[]> {
  const found = await Promise.all(GAMES.map((manifest) => originalsOn(disc, manifest)));
  return GAMES.filter((_, at) => found[at]);
}

export const hasOriginals = async (disc: Disc): Promise<boolean> => (await gamesWithOriginalsOn(disc)).length > 0;

/** It has the keys that the player has chosen. */
export function pageOf(id: string, disc: Disc): Promise<Blob> {
  const choices = KEY_CHOICES.open(() => undefined, id).read();
  return packInWorker("bbc", disc.title, bbcPageValue(launchOf(disc), choices));
}
