import type { VNode } from "preact";
import { systemFont } from "../../machines/bbc/font.ts";

const FONT = systemFont();

/** A square for each pixel of each letter. */
function outline(text: string): string {
  let path = "";
  for (const [place, letter] of [...text].entries()) {
    for (let dot = 0; dot < 64; dot++) {
      const [x, y] = [dot % 8, dot >> 3];
      if (FONT[letter.charCodeAt(0) * 8 + y] & (0x80 >> x)) path += `M${place * 8 + x} ${y}h1v1h-1z`;
    }
  }
  return path;
}

/** Any more would have to shrink too far to fit a phone. */
const MOST_LETTERS = 20;

/** Lettering in the BBC library's font, one em high, so that the site needs no font file. What it cannot set is left plain. */
export const PixelText = ({ text }: { text: string }): VNode =>
  text.length > MOST_LETTERS || /[^ -~]/.test(text) ? (
    <span>{text}</span>
  ) : (
    <span class="pixel-text">
      <span class="unseen">{text}</span>
      <svg viewBox={`1 0 ${text.length * 8 - 1} 8`} aria-hidden="true">
        <path d={outline(text)} />
      </svg>
    </span>
  );
