import { type Merge, mergeMaps } from "../../core/merge.ts";
import type { WrittenFiles } from "./run/state.ts";

/** Nobody but its program knows what a file means, so two with one name conflict unless they are alike. */
export const mergeWrittenFiles: Merge<WrittenFiles> = (mine, theirs, choose) =>
  mergeMaps(mine, theirs, (one, other, path) => (one === other ? one : choose(path, one, other)));
