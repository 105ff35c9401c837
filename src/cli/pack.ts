import { readFile } from "node:fs/promises";
import { GAMES } from "../games/list.ts";
import { scriptOf } from "./listed-game.ts";
import { minifyFurther } from "./minify.ts";
import { nameOf } from "./own/bundle.ts";
import { compileOwnGame } from "./own/compile.ts";
import { pageOf } from "./page-of.ts";
import { printable } from "./printable.ts";
import { outputsApartFrom } from "./write-file.ts";

interface PackFlags {
  readonly output?: string;
  readonly tiny?: boolean;
}

async function packListed(game: string, { output, tiny }: PackFlags): Promise<void> {
  const manifest = GAMES.find(({ id }) => id === game.toLowerCase());
  if (!manifest) {
    const games = GAMES.map(({ id }) => id).join(", ");
    throw new Error(`There is no game "${game}". The games are ${games}. For your own, name its .ts file.`);
  }
  const page = outputsApartFrom([])(output ?? `${manifest.id}.html`);
  if (tiny) {
    console.log(`Packing ${manifest.name}`);
    const script = await minifyFurther(await scriptOf(manifest));
    page.write(await pageOf({ title: manifest.name, script }, tiny));
  } else {
    // The build has made it already, for the cabinet to offer.
    page.write(await readFile(new URL(`../site/pages/${manifest.id}.html`, import.meta.url)));
  }
}

async function packOwn(file: string, { output, tiny }: PackFlags): Promise<void> {
  const { script, inputs, warnings } = await compileOwnGame(file, "page");
  const page = outputsApartFrom(inputs)(output ?? `${nameOf(file)}.html`);
  for (const warning of warnings) console.log(printable(`Warning: ${warning}`));
  console.log(printable(`Packing ${file}`));
  page.write(await pageOf({ title: nameOf(file), script }, tiny));
}

export const pack = (game: string, flags: PackFlags): Promise<void> =>
  /[./\\]/.test(game) ? packOwn(game, flags) : packListed(game, flags);
