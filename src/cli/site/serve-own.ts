// `serve FILE`: a site with one entry, which is held in memory and made again at each edit.
import { watchFile } from "node:fs";
import type { RequestListener, ServerResponse } from "node:http";
import { basename, dirname, extname, join, resolve } from "node:path";
import { formatMessages } from "esbuild";
import { asHtmlText } from "../../packer/contents.ts";
import { PascalMistake } from "../../porter/pascal/mistake.ts";
import { CODE_ROOT } from "../bundle.ts";
import { CompileError } from "../own/mistake.ts";
import { listFiles } from "../pascal/folder.ts";
import { type PascalFlags, pascalFolderOf } from "../pascal/open.ts";
import { printable } from "../printable.ts";
import { entryOf } from "./entry.ts";
import { checksumOf, type SiteFiles } from "./offline.ts";
import { ownFiles } from "./own-files.ts";

/** One attempt at making the site. If it failed, its front page says why. */
interface Edition {
  readonly files: SiteFiles;
  readonly inputs: readonly string[];
  /** For the terminal. */
  readonly report: string;
}

const LOOK_EVERY_MS = 200;

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".zip": "application/zip",
};

const errorPage = (file: string, report: string): string => `<!doctype html><html lang=en><meta charset=utf-8>
<meta name=viewport content="width=device-width"><link rel=icon href=data:,><title>${asHtmlText(basename(file))}</title>
<style>body{margin:2rem;font:16px/1.5 sans-serif;color:#f3eedf;background:#14122b}
h1{color:#ffd83d}pre{padding:1rem;white-space:pre-wrap;background:#221f42;border-left:4px solid #ff5fa8}</style>
<main><h1>${asHtmlText(file)} cannot be played</h1><pre role=alert>${asHtmlText(report)}</pre>
<p>Mend it and save, and this page will follow.</p></main>`;

/** The server names its edition as soon as a page connects, so a page that missed an edit or a restart catches up. */
const reloader = (edition: string): string =>
  `<script>new EventSource("editions").onmessage = ({ data }) => data === "${edition}" || location.reload();</script>`;

/** Which of a project's files a program needs is not known until it compiles. */
function sourcesBeside(file: string): string[] {
  const folder = pascalFolderOf(file);
  return listFiles(folder)
    .filter((name) => /\.(pas|inc)$/i.test(name))
    .map((name) => join(folder, name));
}

async function editionOf(file: string, flags: PascalFlags): Promise<Edition> {
  try {
    const entry = await entryOf(file, flags, true);
    const report = entry.warnings.map((warning) => `Warning: ${warning}`).join("\n");
    return { files: await ownFiles(basename(file), [entry], true), inputs: entry.inputs, report };
  } catch (error) {
    const mistakes = error instanceof CompileError ? error.mistakes : [{ text: (error as Error).message }];
    const report = (await formatMessages([...mistakes], { kind: "error" })).join("").trimEnd();
    const inputs =
      error instanceof PascalMistake ? sourcesBeside(file) : mistakes.flatMap(({ location }) => location?.file ?? []);
    return { files: new Map([["index.html", errorPage(file, report)]]), inputs, report };
  }
}

/** Answers requests for the site of `file`, and passes those for the rest of the arcade on. */
export async function serveOwn(file: string, flags: PascalFlags, arcade: RequestListener): Promise<RequestListener> {
  const pages = new Set<ServerResponse>();
  const watched = new Set<string>();
  let files: SiteFiles = new Map();
  let editionName = "";
  let making = Promise.resolve();
  let isDue = false;

  const tell = (page: ServerResponse): unknown => page.write(`data: ${editionName}\n\n`);

  /** A folder is watched too, since a file that is missing may yet be made. */
  function watch(inputs: readonly string[]): void {
    const paths = inputs.map((input) => resolve(input)).filter((path) => !path.startsWith(CODE_ROOT));
    for (const path of paths.flatMap((one) => [one, dirname(one)])) {
      if (!watched.has(path)) watchFile(path, { interval: LOOK_EVERY_MS, persistent: false }, makeSoon);
      watched.add(path);
    }
  }

  async function make(): Promise<void> {
    isDue = false;
    const edition = await editionOf(file, flags);
    watch(edition.inputs);
    const page = `${edition.files.get("index.html")}`;
    if (checksumOf(page) === editionName) return;
    if (edition.report) console.error(edition.report.split("\n").map(printable).join("\n"));
    if (editionName) console.log(printable(`Read ${file} again`));
    editionName = checksumOf(page);
    files = edition.files.set("index.html", page + reloader(editionName));
    pages.forEach(tell);
  }

  function makeSoon(): void {
    if (!isDue) making = making.then(make);
    isDue = true;
  }

  watch([file]);
  makeSoon();
  await making;

  return (request, response) => {
    const path = `${request.url}`.replace(/^\/|\?.*/g, "") || "index.html";
    const start = (type: string): ServerResponse =>
      response.writeHead(200, { "content-type": type, "cache-control": "no-store" });
    if (files.has(path)) start(TYPES[extname(path)]).end(files.get(path));
    else if (path === "editions") {
      pages.add(start("text/event-stream").on("close", () => pages.delete(response)));
      tell(response);
    } else arcade(request, response);
  };
}
