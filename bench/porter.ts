import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { NO_INPUT } from "../src/core/index.ts";
import { createPortGame, portProgram, readMedia } from "../src/porter/index.ts";
import { bootJsbeeb } from "./jsbeeb.ts";
import { atLeast, cpuSeconds, median, type Result } from "./result.ts";

/** Frames to run, and the key that is held for them: the BBC's name for it, and its `keyCode`. */
type Step = readonly [frames: number, key?: string, keyCode?: number];

const THROUGH_LOADER: Step[] = [[1250], [20, "SPACE", 32], [150]];
const INTO_PLAY: Step[] = [[100], [20, "S", 83], [100], [20, "1", 49], [350]];

/** Four seconds of walking and jumping, which Harry survives five times over. */
const PLAY: Step[] = [
  [25, ",", 188],
  [50, "SPACE", 32],
  [25, ".", 190],
  [100, "SPACE", 32],
];
const PLAY_FRAMES = PLAY.reduce((sum, [frames]) => sum + frames, 0);
const ROUNDS = 5;

/** The porter's round would otherwise be too short to time. */
const REPEATS = 100;

const [SCREEN, RAM_END] = [0x3000, 0x8000];

/** In bytes of the screen: enough for Harry, the hens and the figures to be at different moments. */
const MOST_DIFFERENCES = 800;

/** Chuckie Egg in play, with every frame drawn: frames for each second of processor time, over jsbeeb's. */
export async function benchPorter(file: string): Promise<Result[]> {
  const bytes = new Uint8Array(readFileSync(resolve(process.env.INIT_CWD ?? ".", file)));
  const game = createPortGame(portProgram(readMedia([{ name: file, bytes }])[0]));
  const state = game.start([], 0);
  const paint = game.createPainter();
  const view = { switches: {}, keyNames: {} };
  const { bbc, cpu } = state.machine;
  let soundWrites = 0;

  function playOurs(steps: readonly Step[]): void {
    for (const [frames, key] of steps) {
      const input = { ...NO_INPUT, held: key ? [key] : [] };
      for (let frame = 0; frame < frames; frame++) {
        soundWrites += game.tick(state, input).sound.length;
        paint(state, view);
      }
    }
  }

  const jsbeeb = await bootJsbeeb(bytes);
  function playTheirs(steps: readonly Step[]): void {
    for (const [frames, , keyCode] of steps) jsbeeb.run(frames, keyCode);
  }

  playOurs(INTO_PLAY);
  playTheirs([...THROUGH_LOADER, ...INTO_PLAY]);
  const rounds = Array.from({ length: ROUNDS }, () => {
    const drawn = jsbeeb.framesDrawn();
    const seconds = cpuSeconds(() => playTheirs(PLAY));
    const theirs = (jsbeeb.framesDrawn() - drawn) / seconds;
    // Each repeat plays the same four seconds that jsbeeb has.
    const before = { memory: bbc.memory.slice(), cpu: { ...cpu }, timer: bbc.intervalTimer };
    soundWrites = 0;
    const ours = cpuSeconds(() => {
      for (let repeat = 0; repeat < REPEATS; repeat++) {
        bbc.memory.set(before.memory);
        bbc.intervalTimer = before.timer;
        Object.assign(cpu, before.cpu);
        playOurs(PLAY);
      }
    });
    const differences = bbc.memory.filter((byte, at) => at >= SCREEN && at < RAM_END && byte !== jsbeeb.peek(at));
    const isInPlay = soundWrites >= REPEATS * 20 && differences.length < MOST_DIFFERENCES;
    if (!isInPlay) throw new Error(`${file} did not reach the same level of Chuckie Egg on both machines.`);
    return { theirs, ours: (REPEATS * PLAY_FRAMES) / ours };
  });

  const ratio = median(rounds.map(({ ours, theirs }) => ours / theirs));
  const [ours, theirs] = [median(rounds.map((round) => round.ours)), median(rounds.map((round) => round.theirs))];
  console.error(
    `Frames for each second of processor time: the porter ${Math.round(ours)}, jsbeeb ${Math.round(theirs)}`,
  );
  return [atLeast("port: Chuckie Egg in play, times jsbeeb's frames a CPU-second", ratio, 100)];
}
