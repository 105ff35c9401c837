import { createViewer, hashOf, type Replay, type Viewer } from "../../core/index.ts";
import { CATALOGUE } from "../catalogue.ts";
import { discOriginals } from "../port/originals.tsx";
import type { Cartridge, Title } from "../title.ts";

export interface Checked {
  readonly title: Title;
  readonly cartridge: Cartridge;
  readonly viewer: Viewer;
}

/** Finds a replay's game and plays it through. Throws an error whose message is for the player. */
export async function checkReplay(replay: Replay): Promise<Checked> {
  const title = CATALOGUE.find(({ id }) => id === replay.game);
  if (!title) throw new Error(`This replay is of a game that the arcade does not have, "${replay.game}".`);
  const ours = await title.load();
  const needsDisc = title.id === "egg" && replay.levels !== hashOf(ours.extras.levels);
  const cartridge = (needsDisc && (await discOriginals())) || ours;
  return { title, cartridge, viewer: createViewer(cartridge, replay) };
}
