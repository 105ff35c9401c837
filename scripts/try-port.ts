// Plays a game for five minutes through the porter, packs its page, and times it against jsbeeb.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { unzipSync } from "fflate";
import { bootJsbeeb } from "../bench/jsbeeb.ts";
import { cpuSeconds } from "../bench/result.ts";
import { NO_INPUT } from "../src/core/index.ts";
import { keyLegend } from "../src/machines/bbc/index.ts";
import { packPort } from "../src/packer/port-page.ts";
import { keysByCentisecond, parseKeys } from "../src/porter/boot/keys.ts";
import { openSession } from "../src/porter/boot/session.ts";
import { createPortGame, type Machine, portProgram, readMedia } from "../src/porter/index.ts";

const USAGE = `Usage: npx tsx scripts/try-port.ts IMAGE --start KEYS --play KEYS [--menu KEYS] [--pick NAME]
--start leads from power-on into play at a real disc's speed, and --play is then repeated. --menu is port's --keys.
jsbeeb is given the same keys, and the image or the first .ssd in it. Build first.`;

const PLAY_FRAMES = 5 * 60 * 50;
const TIMED_FRAMES = 400;

/** jsbeeb knows keys by the `keyCode` of the modern key in their place. */
const KEY_CODES: Readonly<Record<string, number>> = {
  SPACE: 32,
  RETURN: 13,
  SHIFT: 16,
  CTRL: 17,
  CAPSLOCK: 20,
  ":": 222,
  ",": 188,
  ".": 190,
  "/": 191,
};

const keyCodeOf = (legend?: string): number | undefined =>
  legend ? (KEY_CODES[legend] ?? legend.charCodeAt(0)) : undefined;

/** The keys that are down in each frame. */
const framesOf = (script: string): string[][] =>
  [...keysByCentisecond(parseKeys(script))]
    .filter((_, at) => at % 2 === 0)
    .map((keys) => keys.map((key) => keyLegend(key) as string));

/** Gives a function that plays on from a machine, drawing every frame, and returns the last picture and a count of notes. */
function playerOf(machine: Machine): (frames: readonly string[][]) => { pixels: Buffer; notes: number } {
  const game = createPortGame({ title: "", machine });
  const state = game.start([], 0);
  const paint = game.createPainter();
  const view = { switches: {}, keyNames: {} };
  return (frames) => {
    let notes = 0;
    for (const held of frames) {
      notes += game
        .tick(state, { ...NO_INPUT, held })
        .sound.filter(({ register, value }) => register > 3 && value < 15).length;
      paint(state, view);
    }
    if (state.fault) throw new Error(state.fault);
    return { pixels: Buffer.from(paint(state, view).pixels.slice().buffer), notes };
  };
}

async function tryPort(file: string, { start = "", play = "1s", menu = "", pick = "" }): Promise<object> {
  const bytes = new Uint8Array(readFileSync(file));
  const media = readMedia([{ name: file, bytes }]);
  const medium = media.find(({ name }) => name.includes(pick)) ?? media[0];
  const [toPlay, round] = [framesOf(start), framesOf(play)];
  const frames = Array.from({ length: PLAY_FRAMES }, (_, at) => round[at % round.length]);
  const timed = frames.slice(0, TIMED_FRAMES);

  const { machine, step } = openSession(medium);
  for (const keys of keysByCentisecond(parseKeys(start))) step(keys);
  const [untouched, touched] = [timed.map(() => []), timed].map((keys) => playerOf(machine)(keys).pixels);
  const ours = playerOf(machine);
  let notes = 0;
  const ourSeconds = cpuSeconds(() => ({ notes } = ours(frames)));

  const disc = file.endsWith(".zip")
    ? Object.entries(unzipSync(bytes)).find(([name]) => /\.ssd$/i.test(name))?.[1]
    : bytes;
  const jsbeeb = await bootJsbeeb(disc ?? bytes);
  const theirs = (keys: readonly string[][]): void => {
    for (let [at, end] = [0, 0]; at < keys.length; at = end) {
      while (end < keys.length && keys[end][0] === keys[at][0]) end++;
      jsbeeb.run(end - at, keyCodeOf(keys[at][0]));
    }
  };
  theirs(toPlay);
  const theirSeconds = cpuSeconds(() => theirs(timed));

  const program = portProgram(medium, { keys: menu });
  const [runtime, unpacker] = ["port", "unpack"].map((part) => readFileSync(`dist/site/parts/${part}.js`, "utf8"));
  return {
    respondsToKeys: !untouched.equals(touched),
    makesSound: notes > 0,
    pageBytes: packPort(program, { runtime, unpacker }).length,
    timesJsbeeb: Math.round(PLAY_FRAMES / ourSeconds / (TIMED_FRAMES / theirSeconds)),
    notes: program.notes,
  };
}

try {
  const text = { type: "string" } as const;
  const { values, positionals } = parseArgs({
    options: { start: text, play: text, menu: text, pick: text },
    allowPositionals: true,
  });
  console.log(positionals.length === 1 ? JSON.stringify(await tryPort(positionals[0], values)) : USAGE);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
