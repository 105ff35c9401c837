import { contentId } from "../content-id.ts";
import type { Medium } from "./media/medium.ts";

/**
 * Knows a medium by what is on it, whatever its file is called and whether or not that is zipped. Loose files are named
 * after the player's own, and come in any order, so neither counts. `first` and `keys` tell games on one disc apart.
 */
export function mediumId(
  { kind, files, bootOption, sectors = {}, recording }: Medium,
  first?: string,
  keys?: string,
): string {
  const hashes = files.map(({ name, load, exec, bytes }) => contentId([kind === "files" || name, load, exec], [bytes]));
  // A game may read what is in no file. Blank sectors are left out, since images are padded to different lengths.
  const unlisted = Object.values(sectors).flatMap((side) =>
    Object.values(side).filter((one) => typeof one !== "number"),
  );
  return contentId([first, keys, bootOption, hashes.sort()], recording ? [recording.bytes] : unlisted);
}
