// Fails if a link in any Markdown file under a folder leads to no file, or to no heading in it. Packages inside that
// folder are left out.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** @type {(folder: string) => string[]} */
const pagesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && entry.name !== "node_modules") return pagesIn(path);
    return path.endsWith(".md") ? [path] : [];
  });

/** @type {(page: string) => string} */
const withoutSamples = (page) => readFileSync(page, "utf8").replace(/```.*?```/gs, "");

/** The anchors that GitHub gives a page's headings. @type {(page: string) => string[]} */
const anchorsIn = (page) =>
  [...withoutSamples(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

for (const page of pagesIn(process.argv[2])) {
  const prose = withoutSamples(page).replace(/`[^`\n]*`/g, "");
  for (const [, target] of prose.matchAll(/\]\((?!\w+:)([^)]+)/g)) {
    const [name, anchor] = target.split("#");
    const file = name ? join(dirname(page), name) : page;
    if (existsSync(file) && (!anchor || anchorsIn(file).includes(anchor))) continue;
    console.error(`${page} links to ${target}, which is not there.`);
    process.exitCode = 1;
  }
}
