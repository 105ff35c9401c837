import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import open from "open";
import sirv from "sirv";
import { isWhole } from "../core/index.ts";

/** A browser keeps saves for each port apart, so a busy port is an error and never silently another one. */
export const DEFAULT_PORT = 1983;
/** On the arcade's own port, a browser that has installed the arcade would show that instead. */
export const OWN_GAME_PORT = 1984;
export const DEFAULT_HOST = "127.0.0.1";

/** As the flags arrive, which is unchecked. */
interface ServeOptions {
  readonly port?: unknown;
  readonly host: unknown;
  readonly open: boolean;
}

const SITE = fileURLToPath(new URL("../site", import.meta.url));

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE")
    return `Port ${port} is already in use. Stop whatever has it, or choose another with --port.`;
  if (code === "EACCES") return `You are not allowed to listen on port ${port}. Choose one above 1023 with --port.`;
  return `Cannot listen on "${host}": it must be an address of this machine (${message}).`;
}

/** Serves the arcade or, given its file, a user's own game. */
export async function serve(game: string | undefined, options: ServeOptions): Promise<void> {
  const { port = game === undefined ? DEFAULT_PORT : OWN_GAME_PORT, host, open: opensBrowser } = options;
  if (!isWhole(port, 0, 65535)) throw new Error(`--port needs one whole number from 0 to 65535, not "${port}".`);
  if (typeof host !== "string") throw new Error(`--host needs one name or address, not "${host}".`);

  const own = game === undefined ? undefined : await (await import("./serve-own.ts")).ownGame(`${game}`);
  // In dev mode sirv looks at the disk for each request, so a rebuilt site is served without a restart.
  const server = createServer(own?.answer ?? sirv(SITE, { dev: true, etag: true })).listen(port, host);
  await once(server, "listening").catch((error) => {
    throw new Error(explain(error, host, port));
  });
  await own?.watch();

  const everywhere = host === "0.0.0.0" || host === "::";
  const shownHost = everywhere ? DEFAULT_HOST : host.includes(":") ? `[${host}]` : host;
  const address = `http://${shownHost}:${(server.address() as AddressInfo).port}/`;
  console.log(`${game ?? "Bedroom Arcade"} is at ${address} (Ctrl+C stops it)`);
  if (opensBrowser)
    await open(address).catch(() => console.log("No browser could be started: open that address in one."));
}
