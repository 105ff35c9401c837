import { unzipSync } from "fflate";
import type { SiteDisc } from "../site-list.ts";

/** One of the discs that the site itself carries. The archive is named for its contents, and so names their build. */
export async function fetchDisc({ id: _, archive, ...choices }: SiteDisc) {
  const response = await fetch(archive);
  if (!response.ok) throw new Error("That game's files could not be fetched. Reload the page.");
  const unzipped = unzipSync(new Uint8Array(await response.arrayBuffer()));
  const files = Object.entries(unzipped).map(([name, bytes]) => ({ name, bytes }));
  return { ...choices, files, hasOriginals: false, build: archive };
}
