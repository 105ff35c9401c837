import { squeeze } from "./digits.ts";

export interface PageContents {
  readonly title: string;
  /** A classic script. It runs once the page has unpacked itself, and finds `data` in a variable of that name. */
  readonly script: string;
  readonly data?: Uint8Array;
}

const asciiBytes = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0));

/** Minified code has such characters only in its strings and patterns, where an escape means the same. */
const inAscii = (script: string): string =>
  script.replace(/[^\t-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

const asText = (title: string): string =>
  title.replace(/[^ -~]|[<&]/gu, (character) => `&#${character.codePointAt(0)};`);

/**
 * One HTML file that unpacks itself and runs a script. `unpacker` is the minified standalone/unpack.ts. Everything
 * after <plaintext> is text to a browser, so the packed bytes need no base64.
 */
export function packPage({ title, script, data }: PageContents, unpacker: string): Uint8Array {
  const head =
    '<!doctype html><meta charset=l1><meta name=viewport content="width=device-width"><link rel=icon href=data:,>' +
    `<title>${asText(title)}</title><script>${unpacker}</script><plaintext hidden>`;
  const contents = Uint8Array.from([...asciiBytes(inAscii(script)), 0, ...(data ?? [])]);
  return Uint8Array.from([...asciiBytes(head), ...squeeze(contents)]);
}
