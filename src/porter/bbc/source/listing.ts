import { listingOf } from "../basic/listing.ts";
import { PAGE } from "../basic/memory/workspace.ts";
import type { Trial } from "./trial.ts";

/** The listing of a program that was still being played in BASIC when its trial ended. */
export function listingAfter({ memory, endsInBasic }: Trial): string | undefined {
  return (endsInBasic && listingOf(memory.subarray(memory[PAGE] << 8))) || undefined;
}
