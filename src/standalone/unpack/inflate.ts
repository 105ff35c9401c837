// The only code in a tiny page that is not itself packed. It inflates expand.ts from the page's last packed bytes.
import { checksum } from "../../packer/compress/checksum.ts";
import { saySpoiled } from "./notice.ts";

const decoder = new TextDecoder("l1");
const characters = decoder.decode(new Uint8Array(256).map((_, byte) => byte));

/** Throws if the packed bytes in this text are not as packer/tiny-page.ts wrote them. */
async function unpack(page: string): Promise<void> {
  const [, figures, packed] = /((?:-?\d+,){5}\d+);(.*)/s.exec(page) as string[];
  const [packedLength, sum, deflatedLength, times, plus, length] = figures.split(",").map(Number);
  const digits = Array.from(packed.slice(0, packedLength), (character) => characters.indexOf(character));
  if (checksum(digits) !== sum) throw new Error();
  const deflated = new Blob([Uint8Array.from(digits.splice(-deflatedLength), (byte) => byte * times + plus)]);
  const text = await new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate-raw"))).text();
  Function("digits,text,length", text)(digits, text, length);
}

addEventListener("load", () =>
  unpack((document.querySelector("plaintext") ?? document.body).textContent)
    // A server that calls the page UTF-8 spoils its text, and only then does the page fetch its own bytes.
    .catch(async () => unpack(decoder.decode(await (await fetch("")).arrayBuffer())))
    .catch(saySpoiled),
);
