import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import { nameOf } from "./bundle.ts";
import { textFlags } from "./flags.ts";
import { writeWhole } from "./write-file.ts";

/** Our own games are packed when the package is built, and the cabinet offers the very same files. */
const PAGES = new URL("../site/pages/", import.meta.url);

async function readOurs(game: string): Promise<Uint8Array> {
  const games = (await readdir(PAGES)).map((file) => basename(file, ".html"));
  if (games.includes(game.toLowerCase())) return readFile(new URL(`${game.toLowerCase()}.html`, PAGES));
  throw new Error(`There is no game "${game}". The games are ${games.join(", ")}. For your own, name its .ts file.`);
}

export async function pack(argument: string | number): Promise<void> {
  const game = `${argument}`;
  const isFile = /[./\\]/.test(game);
  const file = textFlags().output ?? `${isFile ? nameOf(game) : game.toLowerCase()}.html`;
  // The bundler and the minifier are slow to load, and our own games need neither.
  const page = isFile ? await (await import("./pack-own.ts")).packOwn(game, file) : await readOurs(game);
  await writeWhole(file, page);
  console.log(`Wrote ${file} (${page.length.toLocaleString("en")} bytes)`);
}
