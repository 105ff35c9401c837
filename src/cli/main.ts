#!/usr/bin/env node
import { createRequire } from "node:module";
import { cac } from "cac";
import { pack } from "./pack.ts";
import { DEFAULT_HOST, DEFAULT_PORT, serve } from "./serve.ts";

const { name, version }: { name: string; version: string } = createRequire(import.meta.url)("../../package.json");
const cli = cac(name).help().version(version);

cli
  .command("serve", "Serve the arcade and open it in a browser (the default)")
  .alias("!")
  .option("--port <number>", "The port to listen on; 0 picks a free one", { default: DEFAULT_PORT })
  .option("--host <address>", "The address to listen on; 0.0.0.0 lets in your home network", { default: DEFAULT_HOST })
  .option("--no-open", "Do not open a browser")
  .action(serve);

cli
  .command("pack <game>", "Write one of the games as a single page that plays anywhere, offline")
  .option("-o, --output <file>", "The page to write (default: the game's name, with .html)")
  .action(pack);

try {
  cli.parse(process.argv, { run: false });
  const [first] = cli.args;
  if (first && !cli.matchedCommandName) throw new Error(`There is no command "${first}". Try ${name} --help.`);
  await cli.runMatchedCommand();
} catch (error) {
  console.error(`${name}: ${(error as Error).message}`);
  process.exitCode = 1;
}
