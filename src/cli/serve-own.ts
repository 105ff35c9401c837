import { randomUUID } from "node:crypto";
import type { RequestListener, ServerResponse } from "node:http";
import { type BuildResult, context, formatMessages } from "esbuild";
import { bundling, inUsersTerms, nameOf } from "./bundle.ts";

/** One attempt at compiling the game, which gave a script or else errors. */
interface Edition {
  readonly id: string;
  readonly script?: string;
  readonly errors?: string;
}

const ERROR_STYLE = `body{margin:2rem;font:16px/1.5 sans-serif;color:#f3eedf;background:#14122b}
h1{color:#ffd83d}pre{padding:1rem;overflow:auto;background:#221f42;border-left:4px solid #ff5fa8}`;

const asText = (text: string): string => text.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`);

function pageOf(file: string, { id, errors }: Edition): string {
  const body = errors
    ? `<style>${ERROR_STYLE}</style><main><h1>${asText(file)} does not compile</h1>` +
      `<pre role=alert tabindex=0>${asText(errors)}</pre><p>Mend it and save, and this page will follow.</p></main>`
    : "<script src=game.js></script>";
  // The server names its edition as soon as a page connects, so a page that missed an edit or a restart catches up.
  return `<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content="width=device-width">
<link rel=icon href=data:,><title>${asText(nameOf(file))}</title>
<script>new EventSource("editions").onmessage = ({ data }) => data === "${id}" || location.reload();</script>
<body>${body}`;
}

/** Answers requests for the game in `file`. `watch` compiles it, and again whenever it or its imports are edited. */
export async function ownGame(file: string): Promise<{ answer: RequestListener; watch(): Promise<void> }> {
  const options = await bundling(file);
  const pages = new Set<ServerResponse>();
  let edition: Edition = { id: "" };
  const tell = (page: ServerResponse): unknown => page.write(`data: ${edition.id}\n\n`);

  async function publish({ errors, warnings, outputFiles }: BuildResult): Promise<void> {
    const kind = errors.length ? "error" : "warning";
    const messages = (errors.length ? errors : warnings).map((message) => inUsersTerms(message, file));
    const report = (await formatMessages(messages, { kind })).join("").trimEnd();
    if (report) console.error(report);
    if (edition.id && !errors.length) console.log(`Compiled ${file}`);
    edition = { id: randomUUID(), ...(errors.length ? { errors: report } : { script: outputFiles?.[0].text }) };
    pages.forEach(tell);
  }

  return {
    answer({ url = "" }, response) {
      const start = (type: string): ServerResponse =>
        response.writeHead(200, { "content-type": `text/${type}; charset=utf-8`, "cache-control": "no-store" });
      const [path] = url.split("?");
      if (path === "/") start("html").end(pageOf(file, edition));
      else if (path === "/game.js") start("javascript").end(edition.script);
      else if (path === "/editions") {
        pages.add(start("event-stream").on("close", () => pages.delete(response)));
        tell(response);
      } else response.writeHead(404).end();
    },
    watch: () =>
      new Promise((compiled, failed) => {
        const plugins = (options.plugins ?? []).concat({
          name: "publish",
          setup: (build) => build.onEnd((result) => publish(result).then(compiled)),
        });
        context({ ...options, plugins, sourcemap: "inline" })
          .then((builder) => builder.watch())
          .catch(failed);
      }),
  };
}
