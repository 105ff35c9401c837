import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { portProgram, writeSource } from "../porter/index.ts";
import { textFlags } from "./flags.ts";
import { openImage } from "./image.ts";
import { printable } from "./printable.ts";
import { writeWhole } from "./write-file.ts";

const readPart = (name: string): Promise<string> =>
  readFile(new URL(`../site/parts/${name}.js`, import.meta.url), "utf8");

export async function port(image: string, { full }: { readonly full?: boolean }): Promise<void> {
  const flags = textFlags();
  if ([flags.output, flags.source].some((file) => file && resolve(file) === resolve(image))) {
    throw new Error(`That would write over the image, ${image}. Choose another name.`);
  }
  const { medium, first } = await openImage(image, flags);
  console.log(`Running the loaders of ${printable(medium.name)}`);
  const program = portProgram(medium, { keys: flags.keys, first, full });
  for (const note of program.notes) console.log(printable(note));

  console.log("Packing");
  // The minifier is slow to load, and no other command needs it.
  const { packPort } = await import("../packer/port-page.ts");
  const page = packPort(program, { runtime: await readPart("port"), unpacker: await readPart("unpack") });
  const file = flags.output ?? `${printable(program.title)}.html`;
  if (flags.source !== undefined) {
    await writeWhole(flags.source, writeSource(program));
    console.log(`Wrote ${flags.source}`);
  }
  await writeWhole(file, page);
  console.log(`Wrote ${file} (${page.length.toLocaleString("en")} bytes)`);
}
