// The arcade's use of the porter, which is large and is fetched only for a player who has a disc.

import { findEdition } from "../../games/egg/original.ts";
import { type Medium, type Program, portProgram, readMedia, type SavedFile } from "../../porter/index.ts";
import { eggCartridge } from "../cartridges/egg.ts";
import { isOutOfDate } from "../offline.ts";
import type { Cartridge } from "../title.ts";
import type { Disc } from "./shelf.ts";

export { LARGEST_IMAGE, parseAddress, readMedia, startableFiles, titleOf } from "../../porter/index.ts";

/** Running the loaders takes a moment, and a disc is often played as soon as it has been tried. */
let last: { readonly key: string; readonly program: Program } | undefined;

function mediumOf({ files, addresses, medium }: Disc): Medium {
  const media = readMedia(files, addresses);
  return media.find(({ name }) => name === medium) ?? media[0];
}

/** The loaders find the files that the program has `saved`, since many read their scores there. */
export function programOf(id: string, disc: Disc, saved: readonly SavedFile[] = []): Program {
  const key = JSON.stringify([id, saved]);
  if (last?.key !== key) last = { key, program: portProgram(mediumOf(disc), { ...disc, saved }) };
  return last.program;
}

/** Our Chuckie Egg with the original's layouts, pictures and tune, if they are on the disc. */
export function originalEgg(disc: Disc): Cartridge | undefined {
  const edition = findEdition([...mediumOf(disc).files, ...disc.files].map(({ bytes }) => bytes));
  return edition && eggCartridge(edition);
}

async function fetchPart(name: string): Promise<string> {
  if (isOutOfDate()) throw new Error("The arcade has been updated. Reload the page first.");
  const response = await fetch(`parts/${name}.js`);
  if (!response.ok) throw new Error("Part of the porter could not be loaded. Reload the page.");
  return response.text();
}

export async function pageOf(program: Program): Promise<Blob> {
  const [runtime, unpacker] = await Promise.all(["port", "unpack"].map(fetchPart));
  const worker = new Worker(new URL("./pack-worker.ts", import.meta.url), { type: "module" });
  worker.postMessage([program, { runtime, unpacker }]);
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(new Blob([data], { type: "text/html" }));
    worker.onerror = () => reject(new Error("The page could not be packed. Reload, and try again."));
  }).finally(() => worker.terminate());
}
