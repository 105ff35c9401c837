import type { Machine } from "../../../porter/bbc/machine.ts";

function areSame(first: Uint8Array, second: Uint8Array): boolean {
  let at = 0;
  while (at < first.length && first[at] === second[at]) at++;
  return at === first.length && at === second.length;
}

/** A disc's files can outweigh the rest of a machine. This has `copy` use the `original`'s, where they are unchanged. */
export function shareFiles(copy: Machine, original: Machine): void {
  for (const [at, { bytes }] of original.filing.files.entries()) {
    const file = copy.filing.files[at];
    if (file && areSame(file.bytes, bytes)) file.bytes = bytes;
  }
}
