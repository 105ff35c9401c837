import { deflateSync, strToU8 } from "fflate";
import { joinBytes } from "../core/join-bytes.ts";
import { checksum } from "./compress/checksum.ts";
import { followProgram } from "./compress/program-clues.ts";
import { squeeze } from "./compress/range-coder.ts";
import { asHtmlText, contentBytes, type PageContents } from "./contents.ts";

/** The two stages in standalone/unpack/, bundled. The first inflates the second, which expands the contents. */
export interface TinyUnpackers {
  readonly inflate: string;
  readonly expand: string;
  /** The second stage for a page with data. Only this one has `followProgram`. */
  readonly expandProgram: string;
}

const CR = 13;

/**
 * Deflates a script, and finds a way to write its bytes without the two that HTML would change: some values never come
 * up, and a stored byte times `times`, plus `plus`, gives the real one.
 */
function deflated(script: string): { script: string; bytes: number[]; times: number; plus: number } {
  const real = deflateSync(strToU8(script), { level: 9 });
  for (let times = 1; times < 256; times += 2) {
    for (let plus = 0; plus < 256; plus++) {
      if (real.includes(plus) || real.includes((CR * times + plus) & 255)) continue;
      const meanings = new Uint8Array(256).map((_, stored) => stored * times + plus);
      return { script, bytes: Array.from(real, (byte) => meanings.indexOf(byte)), times, plus };
    }
  }
  // About five are left over as a rule, and any change gives different ones.
  return deflated(`${script.length};${script}`);
}

/**
 * The smallest HTML file that unpacks itself and runs a script. It takes seconds to make, and about as long to open.
 * Everything after <plaintext> is text to a browser, so the packed bytes need not be ASCII. A line of figures comes first.
 */
export function packTinyPage(contents: PageContents, { inflate, expand, expandProgram }: TinyUnpackers): Uint8Array {
  const { script: expander, bytes, times, plus } = deflated(contents.data ? expandProgram : expand);
  const whole = joinBytes([strToU8(expander), contentBytes(contents)]);
  const packed = [...squeeze(whole, expander.length, contents.data && followProgram), ...bytes];
  const figures = [packed.length, checksum(packed), bytes.length, times, plus, whole.length];
  const head =
    '<!doctype html><meta charset=l1><meta name=viewport content="width=device-width"><link rel=icon href=data:,>' +
    `<title>${asHtmlText(contents.title)}</title><script>${inflate}</script>` +
    `<p id=packed-notice>Unpacking...<plaintext hidden>${figures.join()};`;
  return joinBytes([strToU8(head), packed]);
}
