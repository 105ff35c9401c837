import { strToU8, zlibSync } from "fflate";
import { joinBytes } from "../core/join-bytes.ts";
import { toBase93 } from "./base93.ts";
import { asHtmlText, contentBytes, type PageContents } from "./contents.ts";

/** Mail breaks any line that is longer than 998 characters. */
const LINES = /.{1,960}/g;

/**
 * One HTML file that unpacks itself and runs a script. It is plain ASCII, and line ends, indenting and whatever is
 * added round it make no difference to it. `pieces` are the `contentBytes`, cut anywhere, each in zlib's format.
 * `unpacker` is standalone/unpack/plain.ts, bundled.
 */
export function pageAround(name: string, pieces: readonly Uint8Array[], unpacker: string): Uint8Array {
  const title = asHtmlText(name);
  return strToU8(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="dark">
<link rel="icon" href="data:,">
<title>${title}</title>
</head>
<body>
<p id="packed-notice">Loading ${title}. If this stays, the file has been cut short or JavaScript is turned off.</p>
<script id="packed" type="text/plain" data-lengths="${pieces.map(({ length }) => length)}">
${toBase93(joinBytes(pieces)).match(LINES)?.join("\n")}
</script>
<script>${unpacker}</script>
</body>
</html>
`);
}

export const packPage = (contents: PageContents, unpacker: string): Uint8Array =>
  pageAround(contents.title, [zlibSync(contentBytes(contents), { level: 9 })], unpacker);
