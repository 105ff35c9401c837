#!/usr/bin/env node
// The games and the porter are slow to load, so each is imported only by a command that uses it.
import { createRequire } from "node:module";
import { type Command, cac } from "cac";
import { DEFAULT_KEYS } from "./flags.ts";
import { pack } from "./pack.ts";
import { printable } from "./printable.ts";
import { DEFAULT_HOST, DEFAULT_PORT, OWN_GAME_PORT, serve } from "./serve.ts";

const { name, version }: { name: string; version: string } = createRequire(import.meta.url)("../../package.json");
const cli = cac(name).version(version);

// Beside --no-open, cac's "(default: true)" would say the opposite of what happens.
cli.help((sections) => sections.map((section) => ({ ...section, body: section.body.replace(" (default: true)", "") })));

cli
  .command("serve [game.ts]", "Open the arcade (the default), or your own game, which reloads on each edit")
  .alias("!")
  .option(
    "--port <number>",
    `The port; 0 picks a free one (default: ${DEFAULT_PORT}, or ${OWN_GAME_PORT} for your own game)`,
  )
  .option("--host <address>", "The address to listen on; 0.0.0.0 lets in your home network", { default: DEFAULT_HOST })
  .option("--no-open", "Do not open a browser")
  .action(serve);

cli
  .command("pack <game>", "Write egg, apple, chopper, deluxe or your own game.ts as a single page that plays offline")
  .option("-o, --output <file>", "The page to write (default: the game's name, with .html)")
  .action(pack);

const withImageFlags = (command: Command): Command =>
  command
    .option("--first <name>", "The file to start with, in place of !BOOT or the first on the tape")
    .option("--pick <which>", "Which image of several in an archive: its number, or part of its name")
    .option("--load <hex>", "For bare machine code: where it loads")
    .option("--exec <hex>", "For bare machine code: where it starts");

withImageFlags(cli.command("port <image>", "Turn a BBC Micro disc, tape or program into a single page"))
  .option("-o, --output <file>", "The page to write (default: the image's name, with .html)")
  .option("--keys <keys>", 'Answers for the loader, such as "5s 2 RETURN"; after them it gets SPACE')
  .option("--source <file>", "Also write the program as TypeScript")
  .option("--full", "Keep every part of the library, and every file")
  .action(async (image, flags) => (await import("./port.ts")).port(image, flags));

withImageFlags(cli.command("run <image>", "Run a BBC Micro disc, tape or program without a browser, at full speed"))
  .option("--keys <keys>", `Waits and key presses, such as "5s SPACE 2s Z:500ms" (default: ${DEFAULT_KEYS})`)
  .option("--screenshot <file>", "Save the last picture as a PNG")
  .option("--trace", "Print each call of the operating system, and the address of a fault")
  .action(async (image, flags) => (await import("./run.ts")).run(image, flags));

cli
  .command("verify <replay>", "Play a replay, print its result, and fail if it claims another")
  .action(async (replay) => (await import("./verify.ts")).verify(replay));

cli
  .command("solve <level>", "Find a way through a Chuckie Egg level: a file, or a number from 1 to 256")
  .option("-o, --output <file>", "The replay to write (default: the level's name, with .replay)")
  .option("--time-limit <seconds>", "When to give up", { default: 60 })
  .action(async (level, flags) => (await import("./solve.ts")).solve(level, flags));

try {
  cli.parse(process.argv, { run: false });
  const [first] = cli.args;
  if (first && !cli.matchedCommandName) throw new Error(`There is no command "${first}". Try ${name} --help.`);
  await cli.runMatchedCommand();
} catch (error) {
  console.error(`${name}: ${printable((error as Error).message)}`);
  process.exitCode = 1;
}
