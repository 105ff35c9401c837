import { checkFileKind, kindOfFile } from "../../../games/kit/file-kind.ts";
import { appleKind } from "./apple-draft.ts";
import type { Draft, Kind } from "./draft.ts";
import { eggKind } from "./egg-draft.ts";

export const KINDS: readonly [egg: Kind, apple: Kind] = [eggKind(), appleKind()];

/** Reads a level or a sheet, whichever it is. Throws an error that says what is wrong with the text. */
export function readDraft(text: string): Draft {
  checkFileKind(["level", "sheet"], text);
  const [egg, apple] = KINDS;
  return (kindOfFile(text) === "sheet" ? apple : egg).read(text);
}
