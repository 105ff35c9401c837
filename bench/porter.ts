import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { unzipSync } from "fflate";
import { NO_INPUT } from "../src/core/index.ts";
import { keyLegend } from "../src/machines/bbc/index.ts";
import { keysByFrame, parseKeys } from "../src/porter/bbc/boot/keys.ts";
import { bootJsbeeb } from "./jsbeeb.ts";
import { atLeast, cpuSeconds, median, type Result } from "./result.ts";
import { BASIC_GAMES, CHUCKIE_EGG, MACHINE_CODE_GAMES, type Title } from "./titles.ts";

/** Five minutes, which pay for all the translating. jsbeeb's pace is steady once it is warm, and it is given four seconds. */
const OUR_FRAMES = 15_000;
const THEIR_FRAMES = 200;
const THEIR_WARM_UP = 50;

type Porter = typeof import("../src/porter/index.ts");

/** What users run. The source, as tsx runs it, wraps every named function that it makes. */
const BUILT_PORTER = new URL("../dist/porter/index.js", import.meta.url).href;

const fromUser = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

function repeated(keys: string, frames: number): (readonly number[])[] {
  const round = [...keysByFrame(parseKeys(keys))];
  return Array.from({ length: frames }, (_, at) => round[at % round.length]);
}

function ourSecondsPerFrame(porter: Porter, { name, start, play }: Title, file: string, bytes: Uint8Array): number {
  const { createPortGame, portProgram, readMedia } = porter;
  const game = createPortGame(portProgram(readMedia([{ name: file, bytes }])[0], { keys: start }));
  const state = game.start([], 0);
  const paint = game.createPainter();
  const view = { switches: {}, keyNames: {} };
  const inputs = repeated(play, OUR_FRAMES).map((keys) => ({
    ...NO_INPUT,
    held: keys.flatMap((key) => keyLegend(key) ?? []),
  }));
  const seconds = cpuSeconds(() => {
    for (const input of inputs) {
      game.tick(state, input);
      paint(state, view);
    }
  });
  const failure = state.fault ?? state.machine.basic?.failure;
  if (failure) throw new Error(`${name} did not keep playing. ${failure}`);
  return seconds / OUR_FRAMES;
}

async function theirSecondsPerFrame({ start, play }: Title, file: string, bytes: Uint8Array): Promise<number> {
  const zipped = /\.zip$/i.test(file)
    ? Object.entries(unzipSync(bytes)).find(([name]) => /\.ssd$/i.test(name))
    : undefined;
  const jsbeeb = await bootJsbeeb(zipped?.[1] ?? bytes);
  jsbeeb.play(keysByFrame(parseKeys(start)), false);
  jsbeeb.play(repeated(play, THEIR_WARM_UP), true);
  return cpuSeconds(() => jsbeeb.play(repeated(play, THEIR_FRAMES), true)) / THEIR_FRAMES;
}

/**
 * The porter's frames for each second of processor time over jsbeeb's, in play, with both drawing every frame. All of
 * one side comes first, so that neither is charged for compiling or collecting what the other has left.
 */
async function timesJsbeeb(games: readonly (readonly [Title, file: string])[]): Promise<Map<Title, number>> {
  const images = games.map(([, file]) => new Uint8Array(readFileSync(file)));
  const porter: Porter = await import(BUILT_PORTER);
  const ours = games.map(([title, file], at) => ourSecondsPerFrame(porter, title, file, images[at]));
  const micro = (seconds: number): number => Math.round(seconds * 1e6);
  const ratios = new Map<Title, number>();
  for (const [at, [title, file]] of games.entries()) {
    const theirs = await theirSecondsPerFrame(title, file, images[at]);
    ratios.set(title, theirs / ours[at]);
    console.error(`${title.name}: ${micro(ours[at])} µs a frame, and jsbeeb ${micro(theirs)}`);
  }
  return ratios;
}

export async function benchDisc(file: string): Promise<Result[]> {
  const [ratio] = (await timesJsbeeb([[CHUCKIE_EGG, fromUser(file)]])).values();
  return [atLeast("port: Chuckie Egg in play, times jsbeeb", ratio, 40)];
}

const KINDS = [
  ["machine-code", MACHINE_CODE_GAMES, 40],
  ["BASIC", BASIC_GAMES, 100],
] as const;

/** A median is of the games that are in the folder, and says how many those are. */
export async function benchTitles(folder: string): Promise<Result[]> {
  const files = readdirSync(fromUser(folder), { recursive: true, encoding: "utf8" });
  const games = [...MACHINE_CODE_GAMES, ...BASIC_GAMES].flatMap((title) => {
    const file = files.find((path) => basename(path) === title.file);
    if (!file) console.error(`${title.name}: there is no ${title.file}`);
    return file ? [[title, join(fromUser(folder), file)] as const] : [];
  });
  if (!games.length) throw new Error(`None of the games in bench/titles.ts is under ${folder}.`);
  const ratios = await timesJsbeeb(games);
  return KINDS.flatMap(([kind, titles, target]) => {
    const found = titles.flatMap((title) => ratios.get(title) ?? []);
    const name = `port: median of ${found.length} of ${titles.length} ${kind} games, times jsbeeb`;
    return found.length ? atLeast(name, median(found), target) : [];
  });
}
