import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** How to start the machine's own Chromium: the one that CHROMIUM names, or else one on the PATH, `preferred` first. */
export function chromiumOptions(...preferred: string[]): LaunchOptions {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = [...preferred, ...NAMES].flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("Chromium is needed. Install it, or set CHROMIUM to its path.");
  return { executablePath, args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"] };
}

/** Serves the built arcade on a free port, with the real command. */
export async function serveArcade(): Promise<{ address: string; server: ChildProcess }> {
  const flags = ["--port", "0", "--no-open"];
  const server = spawn(process.execPath, ["dist/cli/main.js", ...flags], { stdio: ["ignore", "pipe", "inherit"] });
  const [said] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
  const address = /http\S+/.exec(String(said))?.[0];
  if (!address) throw new Error("The arcade did not start. Has it been built?");
  return { address, server };
}
