// Unpacks a page that packer/page.ts has made.
import { readBase93 } from "../../packer/base93.ts";
import { saySpoiled } from "./notice.ts";
import { runContents } from "./run-contents.ts";

/** It fails if anything has been changed, since the format ends in a checksum. */
async function unpacked(): Promise<Uint8Array> {
  const { textContent, dataset } = document.getElementById("packed") as HTMLElement;
  const read = readBase93(textContent);
  const pieces: Blob[] = [];
  for (const length of `${dataset.lengths}`.split(",")) {
    const stream = new Blob([read(+length)]).stream();
    pieces.push(await new Response(stream.pipeThrough(new DecompressionStream("deflate"))).blob());
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

unpacked().then(runContents, saySpoiled);
