// Plays a player's own Chuckie Egg through the porter, beside our Chuckie Egg with the layouts and pictures read from
// it, and compares their screen memory on every tick.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { NO_INPUT } from "../src/core/index.ts";
import { KEYS, PLAY_BUTTONS } from "../src/games/egg/buttons.ts";
import { createEggPainter, createEggScreen } from "../src/games/egg/draw/painter.ts";
import { createEgg } from "../src/games/egg/game.ts";
import { findEdition } from "../src/games/egg/original.ts";
import { keyAt, setKeysDown, typeCharacter } from "../src/machines/bbc/index.ts";
import { vectorOf } from "../src/porter/bbc/boot/trace.ts";
import { BYTEV, WORDV } from "../src/porter/bbc/os/addresses.ts";
import { createRuntime } from "../src/porter/bbc/runtime.ts";
import { portTiny } from "../src/porter/bbc/tiny/port-tiny.ts";
import { readMedia } from "../src/porter/index.ts";
import { hex } from "../src/porter/problems.ts";
import { seededKeys } from "./seeded-keys.ts";

const USAGE = "Usage: npm run compare -- IMAGE [SEED]\nIMAGE is a disc or tape with Chuckie Egg on it.";

const TICKS = 20_000;
const LONGEST_PAUSE_CS = 6000;

/** MODE 2's memory, below the three rows of the status panel. */
const PLAYFIELD = [0x3000 + 3 * 640, 0x8000];

const keyOf = (code: string): number => keyAt(code) as number;
const PLAY_KEYS = PLAY_BUTTONS.map((button) => keyOf(KEYS[button][0]));
const MENU_KEYS = ["KeyS", "Digit1"].map(keyOf);

function compare(file: string, seed: number): string {
  const bytes = new Uint8Array(readFileSync(file));
  const [medium] = readMedia([{ name: file, bytes }]);
  const edition = findEdition(medium.files.map((entry) => entry.bytes));
  if (!edition) throw new Error(`Chuckie Egg is not in ${file}.`);
  const game = createEgg(edition);
  const state = game.start(game.save.fresh(), 0);
  const screen = createEggScreen();
  const paint = createEggPainter(edition.pictures, screen);
  const { machine } = portTiny(medium);
  const { bbc, cpu } = machine;
  const buttons = seededKeys(seed, PLAY_BUTTONS);
  let [ticks, games, lastTickCs] = [0, 0, 0];

  /** The original is about to read the keys for a tick. */
  function tick(): void {
    while (state.scene.name !== "play") {
      const isAnswering = ["title", "players", "name"].includes(state.scene.name);
      if (state.scene.name === "title") games++;
      game.tick(state, { ...NO_INPUT, pressed: isAnswering ? ["start"] : [] });
    }
    paint(state, { switches: {}, keyNames: KEYS });
    for (let address = PLAYFIELD[0]; address < PLAYFIELD[1]; address++) {
      if (screen.memory[address] === bbc.memory[address]) continue;
      throw new Error(`The screens differ at ${hex(address)} before tick ${ticks + 1}, in game ${games}.`);
    }
    const held = buttons.next().value.held;
    setKeysDown(
      bbc,
      PLAY_KEYS.filter((_, at) => held.includes(PLAY_BUTTONS[at])),
    );
    game.tick(state, { ...NO_INPUT, held });
    [ticks, lastTickCs] = [ticks + 1, bbc.uptime];
  }

  let firstKey: number | undefined;
  const runtime = createRuntime(machine, {
    watch(perform) {
      const key = vectorOf(machine) === BYTEV && cpu.a === 129 ? 255 - cpu.x : -1;
      if (PLAY_KEYS.includes(key)) firstKey ??= key;
      if (key === firstKey) tick();
      else if (MENU_KEYS.includes(key)) setKeysDown(bbc, [key]);
      else if (vectorOf(machine) === WORDV && cpu.a === 0) typeCharacter(bbc, 13);
      return perform();
    },
  });
  while (ticks <= TICKS) {
    if (bbc.uptime - lastTickCs > LONGEST_PAUSE_CS)
      throw new Error(`The original stopped playing after ${ticks} ticks.`);
    runtime.step();
  }
  return `The playfield was the same on each of ${TICKS} ticks, over ${games} games.`;
}

try {
  const [file, seed = "1983"] = process.argv.slice(2);
  if (!file || file.startsWith("-")) console.log(USAGE);
  else console.log(compare(resolve(process.env.INIT_CWD ?? ".", file), Number(seed)));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
