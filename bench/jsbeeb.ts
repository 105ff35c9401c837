// The emulator that the porter is measured against. It is large and under the GPL, so it is no dependency of ours:
// it is installed on first use, among the caches.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const PACKAGE = "jsbeeb@1.13.1";
const FOLDER = resolve("node_modules/.cache", PACKAGE);
const ROOT = resolve(FOLDER, "node_modules/jsbeeb");

const CYCLES_PER_FRAME = 40_000;
const SHIFT = 0;
const NEVER_PAINTING = 10_000;

export interface Emulator {
  /** Runs a frame for each list of keys that are down, which are given by the BBC's own numbers. */
  play(frames: Iterable<readonly number[]>, draws: boolean): void;
}

/** A Model B that has been started with SHIFT+BREAK. It draws into a buffer, and makes no sound. */
export async function bootJsbeeb(disc: Uint8Array): Promise<Emulator> {
  if (!existsSync(ROOT)) {
    const flags = ["--prefix", FOLDER, "--omit=optional", "--ignore-scripts", "--no-audit", "--loglevel=error"];
    const { status } = spawnSync("npm", ["install", PACKAGE, ...flags], { stdio: ["ignore", 2, 2] });
    if (status !== 0) throw new Error(`npm could not install ${PACKAGE}.`);
  }
  const load = (file: string) => import(pathToFileURL(resolve(ROOT, file)).href);
  const [{ TestMachine }, { Video }, { setNodeBasePath }] = await Promise.all(
    ["tests/test-machine.js", "src/video.js", "src/utils.js"].map(load),
  );

  // It reports its progress where --json must print nothing else.
  const { log } = console;
  console.log = () => undefined;
  setNodeBasePath(ROOT);
  const video = new Video(false, new Uint32Array(1024 * 625), () => undefined);
  const machine = new TestMachine("B-DFS1.2", { video });
  await machine.initialise();
  machine.loadDiscData(disc);
  console.log = log;

  const { processor } = machine;

  function play(frames: Iterable<readonly number[]>, draws: boolean): void {
    video.frameSkipCount = draws ? 0 : NEVER_PAINTING;
    for (const keys of frames) {
      const places = keys.map((key) => [key & 15, key >> 4]);
      for (const place of places) processor.sysvia.keyDownRaw(place);
      processor.execute(CYCLES_PER_FRAME);
      for (const place of places) processor.sysvia.keyUpRaw(place);
    }
  }

  play(Array(50).fill([SHIFT]), false);
  return { play };
}
