#!/usr/bin/env node
// The games and the porter are slow to load, so each command's code is imported only when it is run.
import { createRequire } from "node:module";
import { type Command, program } from "commander";
import { GAMES } from "../games/list.ts";
import { DEFAULT_HOST, DEFAULT_KEYS, DEFAULT_PORT, DEFAULT_SOLVE_SECONDS, OWN_GAME_PORT } from "./defaults.ts";
import { printable } from "./printable.ts";

const { name, version }: { name: string; version: string } = createRequire(import.meta.url)("../../package.json");

function complain(message: string): void {
  console.error(`${name}: ${printable(message.trim().replaceAll("\n", " "))}`);
  process.exitCode = 1;
}

// A reader that has seen enough, such as `head`, must not stop a command from finishing its files.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", ({ code }) => {
    if (code !== "EPIPE") process.exitCode = 1;
  });
}

program
  .name(name)
  .version(`${name}/${version}`, "-v, --version", "Print the version")
  .helpOption("-h, --help", "Print this help")
  .helpCommand(false)
  .configureOutput({ outputError: (message) => complain(message.replace(/^error: /, "")) });

const withPascalFlags = (command: Command): Command =>
  command
    .option("--speed <machine>", "For Pascal: xt, 286, 386 (the default), 486, pentium, or instructions a millisecond")
    .option("--encoding <page>", "For Pascal: the source's code page, 437 (the default), 850, 852 or 866")
    .option("--with <files...>", 'For Pascal: more data files to carry, by name or by a mask such as "*.LEV"')
    .option("--args <words>", "For Pascal: what followed the program's name on the DOS command line")
    .option("--card <card>", "For Pascal: the video card that it finds, cga or vga (default: by its source)");

const PICK_PASCAL = [
  "--pick <which>",
  "For Pascal: which program of a folder, by its number or part of its name",
] as const;

withPascalFlags(program.command("serve [file]"))
  .option(...PICK_PASCAL)
  .description("Open the arcade (the default), or your own game.ts, listing or Pascal program, reloaded at each edit")
  .option(
    "--port <number>",
    `The port; 0 picks a free one (default: ${DEFAULT_PORT}, or ${OWN_GAME_PORT} for your own game)`,
  )
  .option("--host <address>", "The address to listen on; 0.0.0.0 lets in your home network", DEFAULT_HOST)
  .option("--no-open", "Do not open a browser")
  .action(async (game, flags) => (await import("./serve.ts")).serve(game, flags));

program
  .command("pack <game>")
  .description(`Write ${GAMES.map(({ id }) => id).join(", ")} or your own game.ts as a single page that plays offline`)
  .option("-o, --output <file>", "The page to write (default: the game's name, with .html)")
  .option("--tiny", "Make the smallest page, which opens slowly and does not survive a text editor")
  .action(async (game, flags) => (await import("./pack.ts")).pack(game, flags));

withPascalFlags(program.command("site <things...>"))
  .option(...PICK_PASCAL)
  .description("Write an offline arcade of your own TypeScript games, discs, listings and Pascal programs")
  .requiredOption("-o, --output <folder>", "The folder to write; files of your own in it are left alone")
  .option("--title <text>", "The arcade's name (default: the folder's)")
  .action(async (things, flags) => (await import("./site/site.ts")).site(things, flags));

const withImageFlags = (command: Command): Command =>
  command
    .option("--first <name>", "The file to start with, in place of !BOOT or the first on the tape")
    .option("--pick <which>", "Which image or Pascal program of several: its number, or part of its name")
    .option("--load <hex>", "For bare machine code: where it loads")
    .option("--exec <hex>", "For bare machine code: where it starts")
    .option(
      "--poke <address=value>",
      "Change a byte of the program, as in 2F3A=234 or 2F3A=0xEA; give it again for more",
      (poke: string, earlier: string[] = []) => [...earlier, poke],
    );

/** It also refuses the flags that are for the other machine. */
async function isPascal(path: string, flags: object): Promise<boolean> {
  const { checkFlags, isPascalPath } = await import("./pascal/detect.ts");
  const found = await isPascalPath(path);
  checkFlags(flags, found);
  return found;
}

withPascalFlags(withImageFlags(program.command("port <file>")))
  .description("Turn a BBC Micro disc, tape or program, or a Turbo Pascal file, folder or zip, into a single page")
  .option("-o, --output <file>", "The page to write (default: the image's name, with .html)")
  .option("--keys <keys>", 'Start the page after these waits and key presses, such as "5s 2 RETURN"')
  .option("--source <file>", "Also write the program as TypeScript, or a BASIC program as its listing")
  .option("--full", "Carry the whole machine and every file, from power-on (the default)")
  .option("--tiny", "Make the smallest page: keyboard only, and starting at the game")
  .action(async (file, flags) => {
    const { port } = await ((await isPascal(file, flags)) ? import("./pascal/port.ts") : import("./port.ts"));
    await port(file, flags);
  });

withPascalFlags(withImageFlags(program.command("run <file>")))
  .description("Run a BBC Micro or Turbo Pascal program without a browser, at full speed")
  .option(
    "--keys <keys>",
    `Waits and key presses, such as "5s SPACE 2s Z:500ms", or for Pascal CLICK:x,y (default: ${DEFAULT_KEYS})`,
  )
  .option("--screenshot <file>", "Save the last picture as a PNG")
  .option("--text", "Print the last screen's characters, a line for each row")
  .option("--trace", "Print each call of the operating system, and the address of a fault")
  .action(async (file, flags) => {
    const { run } = await ((await isPascal(file, flags)) ? import("./pascal/run.ts") : import("./run.ts"));
    await run(file, flags);
  });

program
  .command("verify <replay>")
  .description("Play a replay, print its result, and fail if it claims another")
  .option("--game <game.ts>", "For a replay of your own game: its file")
  .action(async (replay, flags) => (await import("./verify.ts")).verify(replay, flags));

program
  .command("solve <level>")
  .description("Find a way through a level or a sheet: a file, or the number of one of a game's own")
  .option("--game <id>", "The game to play it in (default: the first that can)")
  .option("-o, --output <file>", "The replay to write (default: the level's name, with .replay)")
  .option("--time-limit <seconds>", `When to give up (default: ${DEFAULT_SOLVE_SECONDS})`)
  .action(async (level, flags) => (await import("./solve.ts")).solve(level, flags));

/** Flags with no command are `serve`'s. A default command would also take a misspelt command for a game's file. */
function withCommand(words: readonly string[]): readonly string[] {
  const [first = "-"] = words;
  if (program.commands.some((command) => command.name() === first)) return words;
  if (!first.startsWith("-")) throw new Error(`There is no command "${first}". Try ${name} --help.`);
  return ["-h", "--help"].includes(first) ? words : ["serve", ...words];
}

try {
  await program.parseAsync(withCommand(process.argv.slice(2)), { from: "user" });
} catch (error) {
  complain((error as Error).message);
}
