// The files that make the built arcade somebody's own, by taking the place of its front page and adding their games.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { SiteList } from "../../arcade/site-list.ts";
import { asHtmlText } from "../../packer/contents.ts";
import type { Entry } from "./entry.ts";
import type { SiteFiles } from "./offline.ts";

export const BUILT_SITE = fileURLToPath(new URL("../../site", import.meta.url));

const MANIFEST = "manifest.webmanifest";

const readBuilt = (path: string): Promise<string> => readFile(join(BUILT_SITE, path), "utf8");

export async function ownFiles(title: string, entries: readonly Entry[], isServed?: boolean): Promise<SiteFiles> {
  const list: SiteList = { title, discs: entries.flatMap(({ disc }) => disc ?? []), isServed };
  const json = JSON.stringify(list).replaceAll("<", "\\u003c");
  // Deferred scripts run in order, and the arcade's own comes after the title.
  const head = [
    `<title>${asHtmlText(title)}</title>`,
    `<script type="application/json" id="site">${json}</script>`,
    ...entries.flatMap(({ path, disc }) => (disc ? [] : `<script defer src="${path}"></script>`)),
  ];
  const page = (await readBuilt("index.html"))
    .replace(/ *<meta name="description".*\n/, "")
    .replace("Bedroom Arcade needs", "This arcade needs")
    .replace(/<title>.*<\/title>/, () => head.join("\n    "));
  const manifest = { ...JSON.parse(await readBuilt(MANIFEST)), name: title, short_name: title, description: undefined };
  return new Map([
    ...entries.map(({ path, contents }) => [path, contents] as const),
    [MANIFEST, `${JSON.stringify(manifest, null, 2)}\n`],
    ["index.html", page],
  ]);
}
