// Expands a tiny page's contents and runs them. Its own text is the model's first lesson in JavaScript.
import type { Follow } from "../../packer/compress/clues.ts";
import { expand } from "../../packer/compress/range-coder.ts";
import { runContents } from "./run-contents.ts";

// From inflate.ts: the page's digits, this script's text, and the length of that text and the contents together.
declare const digits: number[];
declare const text: string;
declare const length: number;

export function expandPage(followData?: Follow): void {
  const bytes = new Uint8Array(length).map((_, at) => text.charCodeAt(at));
  expand(bytes, text.length, digits, followData);
  runContents(bytes.slice(text.length));
}
