import { strToU8 } from "fflate";
import { joinBytes } from "../core/join-bytes.ts";

export interface PageContents {
  readonly title: string;
  /** A classic script, with any characters in it. It runs once the page has unpacked itself. */
  readonly script: string;
  /** What `pageData` gives the script. */
  readonly data?: Uint8Array;
}

/** Parts the script from the data. UTF-8 never uses this byte. */
export const SCRIPT_END = 0xff;

export const contentBytes = ({ script, data }: PageContents): Uint8Array =>
  joinBytes([strToU8(script), [SCRIPT_END], data ?? []]);

/** ASCII that HTML shows as this very text. */
export const asHtmlText = (text: string): string =>
  text.replace(/[^ -~]|[<&]/gu, (character) => `&#${character.codePointAt(0)};`);
