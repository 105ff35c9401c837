import { basename, resolve } from "node:path";
import { NO_INPUT } from "../../core/index.ts";
import { withOwnGame } from "../own/run-here.ts";
import type { PascalFlags } from "../pascal/open.ts";
import { printable } from "../printable.ts";
import { type Entry, entryOf } from "./entry.ts";
import { readSite, serviceWorkerFor, WORKER } from "./offline.ts";
import { BUILT_SITE, ownFiles } from "./own-files.ts";
import { writeSite } from "./write-site.ts";

interface SiteFlags extends PascalFlags {
  readonly output: string;
  readonly title?: string;
}

/** Plays a game's first tick, and gives its id. One that needs a page can be tried only there. */
const tryGame = (file: string): Promise<string | undefined> =>
  withOwnGame(file, ({ load }) => {
    const { game } = load();
    game.tick(game.start(game.save.fresh(), 1), NO_INPUT);
    return game.id;
  }).catch((error: Error) => {
    if (!(error.cause instanceof ReferenceError)) throw error;
    console.log(printable(`Warning: it could not be tried outside a browser. ${error.message}`));
    return undefined;
  });

async function entriesOf(things: readonly string[], flags: PascalFlags): Promise<Entry[]> {
  const entries: Entry[] = [];
  const thingsById = new Map<string, string>();
  for (const thing of things) {
    console.log(printable(`Adding ${thing}`));
    const entry = await entryOf(thing, flags);
    if (entry.chosen) console.log(printable(`  Visitors can read ${entry.chosen.join(", ")}`));
    for (const warning of entry.warnings) console.log(printable(`Warning: ${warning}`));
    const id = entry.disc ? `port:${entry.disc.id}` : ((await tryGame(thing))?.toLowerCase() ?? entry.path);
    const advice = entry.disc ? "Rename one of them." : `Both have the id "${id}": change one.`;
    if (thingsById.has(id)) throw new Error(`${thingsById.get(id)} and ${thing} would share their saves. ${advice}`);
    thingsById.set(id, thing);
    entries.push(entry);
  }
  return entries;
}

export async function site(things: readonly string[], { output, title, ...flags }: SiteFlags): Promise<void> {
  if (!output) throw new Error("The name of the folder to write is empty.");
  const own = await ownFiles(title?.trim() || basename(resolve(output)), await entriesOf(things, flags));
  // Our games' own pages are of no use there.
  const built = [...(await readSite(BUILT_SITE))].filter(
    ([path]) => !path.startsWith("pages/") && path !== WORKER && !own.has(path),
  );
  // In this order, a host never has a front page before the files that it names.
  const files = new Map([...built, ...own]);
  files.set(WORKER, await serviceWorkerFor(files));
  writeSite(output, files);
  console.log(printable(`Wrote ${output} (${files.size} files). Copy it to any web host, under any path.`));
}
