// The only code in a packed page that is not itself packed. It inflates unpack.ts from the page's last bytes.

// The packer fills these in.
declare const DEFLATED_LENGTH: number;
declare const BYTE_TIMES: number;
declare const BYTE_PLUS: number;

self.onload = async () => {
  const decoder = new TextDecoder("l1");
  const characters = decoder.decode(new Uint8Array(256).map((_, byte) => byte));
  // A server that calls the page UTF-8 spoils its text, and only then does the page fetch its own bytes.
  const digits = [
    ...(document.charset > "w" ? document.body.textContent : decoder.decode(await (await fetch("")).arrayBuffer())),
  ].map((character) => characters.indexOf(character));
  const deflated = new Blob([
    Uint8Array.from(digits.splice(-DEFLATED_LENGTH), (byte) => byte * BYTE_TIMES + BYTE_PLUS),
  ]);
  const text = await new Response(deflated.stream().pipeThrough(new DecompressionStream("deflate-raw"))).text();
  Function("D,T", text)(digits, text);
};
