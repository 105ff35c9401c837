// The page of a ported program, in any language: a run time that the build has packed already, and the program as data.
import { strToU8, zlibSync } from "fflate";
import { joinBytes } from "../core/join-bytes.ts";
import { pageAround } from "./page.ts";

/** From parts/ in the built site. */
export interface PortPageParts {
  /** The `contentBytes` of the page's script, in zlib's format. */
  readonly runtime: Uint8Array;
  readonly unpacker: string;
}

/**
 * Plain data as bytes, for `valueIn` to give back: JSON, a zero, and then each `Uint8Array`, which the JSON stands for
 * by its length.
 */
export function valueBytes(value: unknown): Uint8Array {
  const arrays: Uint8Array[] = [];
  const json = JSON.stringify(value, function (this: Record<string, unknown>, key, converted) {
    // A Node `Buffer` has been converted already.
    const part = this[key];
    if (!(part instanceof Uint8Array)) return converted;
    arrays.push(part);
    return { byteCount: part.length };
  });
  return joinBytes([strToU8(json), [0], ...arrays]);
}

/** One HTML file whose script is given `value`. */
export const packPort = (title: string, value: unknown, { runtime, unpacker }: PortPageParts): Uint8Array =>
  pageAround(title, [runtime, zlibSync(valueBytes(value), { level: 9 })], unpacker);
