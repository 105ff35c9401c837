import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { textFlags } from "./flags.ts";
import { writeWhole } from "./write-file.ts";

/** Our own games are packed when the package is built, and the cabinet offers the very same files. */
const PAGES = new URL("../site/pages/", import.meta.url);

export async function pack(game: string): Promise<void> {
  const games = (await readdir(PAGES)).map((file) => basename(file, ".html"));
  const id = `${game}`.toLowerCase();
  if (!games.includes(id)) throw new Error(`There is no game "${game}". The games are ${games.join(", ")}.`);
  const file = textFlags().output ?? `${id}.html`;
  const page = await readFile(new URL(`${id}.html`, PAGES));
  await writeWhole(file, page);
  console.log(`Wrote ${file} (${page.length.toLocaleString("en")} bytes)`);
}
