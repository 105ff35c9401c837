// Knowing a disc by what is on it, whatever its file is called and whether or not that is zipped.
import { STORE_PREFIX, storedUnder } from "../../browser/storage/store.ts";
import { mediumId } from "../../porter/bbc/medium-id.ts";
import { contentId } from "../../porter/content-id.ts";
import { type Medium, readMedia } from "../../porter/index.ts";
import { projectId } from "../../porter/pascal/project/project-id.ts";
import { type Disc, type Kept, keptDiscs } from "./disc-store.ts";

export function mediumOf({ files, addresses, medium }: Disc): Medium {
  const media = readMedia(files, addresses);
  return media.find(({ name }) => name === medium) ?? media[0];
}

const idByContents = (disc: Disc): string =>
  disc.pascal ? projectId(disc.files, disc.medium, disc.pascal) : mediumId(mediumOf(disc), disc.first, disc.keys);

/** The id that the first release gave a disc, which depends on its file's name. */
const idByName = ({ files, medium, first, keys, addresses }: Disc): string =>
  contentId(
    [medium, first, keys, addresses],
    files.map(({ bytes }) => bytes),
  );

function contentsOf(disc: Disc | undefined): string | undefined {
  try {
    return disc && idByContents(disc);
  } catch {
    // Today's porter cannot read it, so it is like no other.
    return undefined;
  }
}

/** Gives a function that finds, among `kept`, the id of the disc that is the same as another. */
export function twinFinder(kept: readonly Kept[]): (disc: Disc) => string | undefined {
  const ids = new Map(kept.map(({ id, disc }) => [contentsOf(disc), id]));
  ids.delete(undefined);
  return (disc) => ids.get(contentsOf(disc));
}

/** A disc that has been here before keeps its id, and so its saved files, its keys and its unfinished game. */
export async function idFor(disc: Disc): Promise<string> {
  const old = idByName(disc);
  const kept = await keptDiscs();
  const wasHere =
    kept.some(({ id }) => id === old) || storedUnder(STORE_PREFIX).some(([name]) => name.endsWith(`:${old}`));
  return wasHere ? old : (twinFinder(kept)(disc) ?? idByContents(disc));
}
