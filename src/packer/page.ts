import { deflateSync } from "fflate";
import { squeeze } from "./digits.ts";

export interface PageContents {
  readonly title: string;
  /** A classic script. It runs once the page has unpacked itself, and finds `data` in a variable of that name. */
  readonly script: string;
  readonly data?: Uint8Array;
  /** True for a page with no words or buttons, which needs no word on how to lay it out. */
  readonly isPicture?: boolean;
}

const CR = 13;

const asciiBytes = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0));

/** Minified code has such characters only in its strings and patterns, where an escape means the same. */
const inAscii = (script: string): string =>
  script.replace(/[^\t-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

const asText = (title: string): string =>
  title.replace(/[^ -~]|[<&]/gu, (character) => `&#${character.codePointAt(0)};`);

const filledIn = (script: string, figures: Readonly<Record<string, number>>): string =>
  script.replace(/\b[A-Z]+_[A-Z_]+\b/g, (name) => `${figures[name]}`);

/**
 * Deflates a script, and finds a way to write its bytes without the two that HTML would change: some values never come
 * up, and a stored byte times `times`, plus `plus`, gives the real one.
 */
function deflated(script: string): { script: string; bytes: number[]; times: number; plus: number } {
  const real = deflateSync(Uint8Array.from(asciiBytes(script)), { level: 9 });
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
 * One HTML file that unpacks itself and runs a script. `unpacker` is parts/unpack.js of the built site: a line each for
 * standalone/inflate.ts and standalone/unpack.ts. Everything after <plaintext> is text to a browser, so the packed
 * bytes need no base64.
 */
export function packPage({ title, script, data, isPicture }: PageContents, unpacker: string): Uint8Array {
  const [first, second] = unpacker.split("\n");
  const contents = [...asciiBytes(inAscii(script)), 0, ...(data ?? [])];
  const { script: expander, bytes, times, plus } = deflated(filledIn(second, { PACKED_LENGTH: contents.length }));
  const inflater = filledIn(first, { DEFLATED_LENGTH: bytes.length, BYTE_TIMES: times, BYTE_PLUS: plus });
  const layout = isPicture ? "" : '<!doctype html><meta name=viewport content="width=device-width">';
  // A large game takes a second or two.
  const notice = isPicture ? "" : "Unpacking...";
  const head = `${layout}<meta charset=l1><link rel=icon href=data:,><title>${asText(title)}</title><script>${inflater}</script>${notice}<plaintext hidden>`;
  const digits = squeeze(Uint8Array.from([...asciiBytes(expander), ...contents]), expander.length);
  return Uint8Array.from([...asciiBytes(head), ...digits, ...bytes]);
}
