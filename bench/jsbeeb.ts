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
const SHIFT = 16;

export interface Emulator {
  /** Runs with one key down, or none. Keys are given by their `keyCode`. */
  run(frames: number, key?: number): void;
  framesDrawn(): number;
  peek(address: number): number;
}

/** A Model B that has been started with SHIFT+BREAK. It draws every frame into a buffer, and makes no sound. */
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
  let drawn = 0;
  setNodeBasePath(ROOT);
  const machine = new TestMachine("B-DFS1.2", { video: new Video(false, new Uint32Array(1024 * 625), () => drawn++) });
  await machine.initialise();
  machine.loadDiscData(disc);
  console.log = log;

  function run(frames: number, key?: number): void {
    if (key) machine.keyDown(key);
    for (let frame = 0; frame < frames; frame++) machine.processor.execute(CYCLES_PER_FRAME);
    if (key) machine.keyUp(key);
  }

  run(50, SHIFT);
  return { run, framesDrawn: () => drawn, peek: (address) => machine.readbyte(address) };
}
