// What a level's link holds: the text of its file and then, if it has been cleared, this mark and the proof.
import type { Draft } from "./draft.ts";
import { readDraft } from "./kinds.ts";
import { encodeProof, type Proof } from "./proof.ts";

/** No level's file has it. */
const MARK = "\0";

export interface Linked {
  readonly draft: Draft;
  readonly proof?: string;
}

export const writeLinked = ({ text }: Draft, proof?: Proof): string =>
  proof ? text + MARK + encodeProof(proof) : text;

/** Throws an error that says what is wrong with the level. */
export function readLinked(text: string): Linked {
  const [level, proof] = text.split(MARK);
  return { draft: readDraft(level), proof };
}
