// Text as people kept it, to text as DOS had it: a character for each byte of the code page.
import { CODE_PAGES, type CodePage } from "../../machines/pc/index.ts";

const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;

/** Text in a code page is hardly ever valid UTF-8 as well. */
function readUtf8(bytes: string): string | undefined {
  try {
    return decodeURIComponent(bytes.replace(/[%\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16)}`));
  } catch {
    return undefined;
  }
}

function readUtf16(bytes: string): string | undefined {
  const low = ["\xff\xfe", "\xfe\xff"].indexOf(bytes.slice(0, 2));
  if (low < 0) return undefined;
  return bytes
    .slice(2)
    .replace(/../gs, (pair) => String.fromCharCode(pair.charCodeAt(low) | (pair.charCodeAt(1 - low) << 8)));
}

/** The text of a file that was saved as Unicode, or `undefined` if it is in a code page. */
export const readUnicode = (bytes: string): string | undefined =>
  readUtf16(bytes) ?? readUtf8(bytes.replace(BYTE_ORDER_MARK, ""));

export function toCodePage(bytes: string, codePage: CodePage): string {
  const text = readUnicode(bytes)?.normalize();
  if (text === undefined) return bytes.replace(BYTE_ORDER_MARK, "");
  return text.replace(/[^\0-\x7f]/gu, (character) => {
    const code = CODE_PAGES[codePage].indexOf(character);
    return code < 0 ? "?" : String.fromCharCode(code);
  });
}

/** Whether a string has five different letters running, which in code page 437 would all be accented or Greek. */
export function looksCyrillic(bytes: string): boolean {
  const quoted = readUnicode(bytes) === undefined ? bytes.match(/'[^'\n]*'/g)?.join("") : "";
  return (quoted?.match(/[\x80-\xaf\xe0-\xef]{5,}/g) ?? []).some((word) => new Set(word).size >= 5);
}

/** Any line ends become this one. */
export const withLineEnds = (text: string, end: string): string => text.replace(/\r*\n|\r/g, end);
