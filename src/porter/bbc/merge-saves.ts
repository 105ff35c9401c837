import { isSame, type Merge, mergeMaps } from "../../core/merge.ts";
import type { SavedFile } from "./saves.ts";

const byName = (files: readonly SavedFile[]): Record<string, SavedFile> =>
  Object.fromEntries(files.map((file) => [`:${file.drive}.${file.directory}.${file.name}`.toUpperCase(), file]));

const partsOf = ({ load, exec, contents }: SavedFile): unknown => [load, exec, contents];

/** Nobody but its program knows what a file means, so two with one name conflict unless they are alike. */
export const mergeSavedFiles: Merge<SavedFile[]> = (mine, theirs, choose) =>
  Object.values(
    mergeMaps(byName(mine), byName(theirs), (one, other, name) =>
      isSame(partsOf(one), partsOf(other)) ? one : choose(name.replace(":0.", "").replace(/^\$\./, ""), one, other),
    ),
  );
