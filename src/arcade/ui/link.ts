// Text that travels in an address's fragment, which no server sees.
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { LARGEST_FILE } from "../../core/file-header.ts";

/** Small enough that no piece inflates far past the limit before it is noticed. */
const PIECE = 4096;

/** The fragment that opens `page` with `text` packed after it. */
export function fragmentFor(page: string, text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#/${page}/${packed}`;
}

/** The same as a whole address, for sharing. */
export const linkTo = (page: string, text: string): string =>
  new URL(location.pathname + fragmentFor(page, text), location.href).href;

/** The text that `fragmentFor` packed. Throws an error whose message is for the player. */
export function textInLink(packed: string): string {
  const decoder = new TextDecoder();
  let text = "";
  const inflater = new Inflate((bytes) => {
    text += decoder.decode(bytes, { stream: true });
  });
  try {
    // A letter or a mark of emphasis may have stuck to the end. Inflating stops by itself, so only the length matters.
    const whole = packed.length % 4 === 1 ? packed.slice(0, -1) : packed;
    const bytes = strToU8(atob(whole.replaceAll("-", "+").replaceAll("_", "/")), true);
    for (let at = 0; at < bytes.length && text.length <= LARGEST_FILE; at += PIECE) {
      inflater.push(bytes.subarray(at, at + PIECE), at + PIECE >= bytes.length);
    }
  } catch {
    throw new Error("This link is damaged or cut short.");
  }
  if (text.length > LARGEST_FILE) throw new Error("What this link holds is over the limit of 16 MiB.");
  return text;
}
