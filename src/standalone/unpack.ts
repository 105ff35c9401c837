// The only code in a packed page that is not itself packed.
import { expand } from "../packer/digits.ts";

self.onload = async () => {
  const decode = (bytes: BufferSource): string => new TextDecoder("l1").decode(bytes);
  const characters = decode(new Uint8Array(256).map((_, byte) => byte));
  const { body, characterSet } = document;
  // A server that calls the page UTF-8 spoils its text, and only then does the page fetch its own bytes.
  const text = [...(characterSet === "UTF-8" ? decode(await (await fetch("")).arrayBuffer()) : `${body.textContent}`)];
  const contents = expand(() => characters.indexOf(text.pop() as string));
  const scriptEnd = contents.indexOf(0);
  body.textContent = "";
  Function("data", decode(contents.slice(0, scriptEnd)))(contents.slice(scriptEnd + 1));
};
