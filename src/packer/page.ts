import { deflateSync } from "fflate";
import { squeeze } from "./digits.ts";

export interface PageContents {
  readonly title: string;
  /** A classic script. It runs once the page has unpacked itself, and finds `data` in a variable of that name. */
  readonly script: string;
  readonly data?: Uint8Array;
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

/** Deflates a script so that some two byte values are left over, to stand for the two that HTML would change. */
function deflated(script: string): { script: string; bytes: number[]; spare: number[] } {
  const bytes = [...deflateSync(Uint8Array.from(asciiBytes(script)), { level: 9 })];
  const spare = Array.from({ length: 256 }, (_, byte) => byte).filter((byte) => byte > CR && !bytes.includes(byte));
  // There are about eight as a rule, and any change gives different ones.
  if (spare.length < 2) return deflated(`${script.length};${script}`);
  return { script, bytes: bytes.map((byte) => (byte === 0 ? spare[0] : byte === CR ? spare[1] : byte)), spare };
}

/**
 * One HTML file that unpacks itself and runs a script. `unpacker` is parts/unpack.js of the built site: a line each for
 * standalone/inflate.ts and standalone/unpack.ts. Everything after <plaintext> is text to a browser, so the packed
 * bytes need no base64.
 */
export function packPage({ title, script, data }: PageContents, unpacker: string): Uint8Array {
  const [first, second] = unpacker.split("\n");
  const contents = [...asciiBytes(inAscii(script)), 0, ...(data ?? [])];
  const { script: expander, bytes, spare } = deflated(filledIn(second, { PACKED_LENGTH: contents.length }));
  const inflater = filledIn(first, { DEFLATED_LENGTH: bytes.length, FOR_NUL: spare[0], FOR_CR: spare[1] });
  const head =
    '<!doctype html><meta charset=l1><meta name=viewport content="width=device-width"><link rel=icon href=data:,>' +
    `<title>${asText(title)}</title><script>${inflater}</script><plaintext hidden>`;
  const digits = squeeze(Uint8Array.from([...asciiBytes(expander), ...contents]), expander.length);
  return Uint8Array.from([...asciiBytes(head), ...digits, ...bytes]);
}
