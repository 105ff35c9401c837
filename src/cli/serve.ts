import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import open from "open";
import sirv from "sirv";
import { fragmentInPath } from "../arcade/route.ts";
import { DEFAULT_HOST, DEFAULT_PORT, OWN_GAME_PORT } from "./defaults.ts";
import type { PascalFlags } from "./pascal/open.ts";
import { BUILT_SITE } from "./site/own-files.ts";

interface ServeFlags extends PascalFlags {
  readonly port?: string;
  readonly host: string;
  readonly open: boolean;
}

/** Room for the longest link that the arcade makes, which reaches the server if its "#" has been encoded. */
const LONGEST_REQUEST = 128 * 1024;

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE")
    return `Port ${port} is already in use. Stop whatever has it, or choose another with --port.`;
  if (code === "EACCES") return `You are not allowed to listen on port ${port}. Choose one above 1023 with --port.`;
  return `Cannot listen on "${host}": it must be an address of this machine (${message}).`;
}

function portIn(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`--port needs one whole number from 0 to 65535, not "${text}".`);
}

function arcade(): RequestListener {
  // In dev mode sirv looks at the disk for each request, so a rebuilt site is served without a restart.
  const answer = sirv(BUILT_SITE, { dev: true, etag: true });
  return (request, response) => {
    // A server may always send the whole file. These are small, and sirv throws at a range that runs backwards.
    delete request.headers.range;
    const fragment = fragmentInPath(request.url?.slice(1) ?? "");
    if (fragment) response.writeHead(302, { location: encodeURI(`/${fragment}`) }).end();
    else answer(request, response);
  };
}

/** Serves the arcade or, given its file, a user's own game. */
export async function serve(game: string | undefined, flags: ServeFlags): Promise<void> {
  const { host, open: opensBrowser } = flags;
  const port = portIn(flags.port ?? `${game === undefined ? DEFAULT_PORT : OWN_GAME_PORT}`);
  // Node would take an empty host to mean every address.
  if (!host.trim()) throw new Error("--host needs a name or an address.");

  if (game !== undefined && !existsSync(game)) throw new Error(`Cannot read ${game}: there is no such file.`);
  const answer =
    game === undefined ? arcade() : await (await import("./site/serve-own.ts")).serveOwn(game, flags, arcade());
  const server = createServer({ maxHeaderSize: LONGEST_REQUEST }, answer).listen(port, host);
  await once(server, "listening").catch((error) => {
    throw new Error(explain(error, host, port));
  });

  const everywhere = host === "0.0.0.0" || host === "::";
  const shownHost = everywhere ? DEFAULT_HOST : host.includes(":") ? `[${host}]` : host;
  const address = `http://${shownHost}:${(server.address() as AddressInfo).port}/`;
  console.log(`${game ?? "Bedroom Arcade"} is at ${address} (Ctrl+C stops it)`);
  if (opensBrowser)
    await open(address).catch(() => console.log("No browser could be started: open that address in one."));
}
