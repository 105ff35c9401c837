import { gunzipSync } from "node:zlib";
import { NO_INPUT } from "../../src/core/input.ts";
import {
  CODE_PAGES,
  getMaxX,
  getMaxY,
  getPixel,
  type Pc,
  pushKey,
  SPEEDS,
  shownColours,
} from "../../src/machines/pc/index.ts";
import { compilePascal } from "../../src/porter/pascal/compile.ts";
import { openPascalProject } from "../../src/porter/pascal/project/project.ts";
import { pascalScreenText } from "../../src/porter/pascal/run/game.ts";
import type { PascalState } from "../../src/porter/pascal/run/state.ts";
import { createPascalGame } from "../../src/porter/pascal/run/whole-game.ts";
import { expectSame } from "./suite.ts";

interface Recording {
  readonly main: string;
  readonly files: Readonly<Record<string, string>>;
  readonly typed?: string;
  readonly text?: string;
  readonly error?: number;
  readonly pixels?: { readonly width: number; readonly height: number; readonly gzip: string };
  readonly palette?: readonly string[];
}

const LONGEST_RUN_TICKS = 70 * 120;

const codeOf = (character: string): number =>
  character < "\x80" ? character.charCodeAt(0) : CODE_PAGES[437].indexOf(character);

function run({ main, files, typed = "" }: Recording): PascalState {
  const onDisk = Object.entries(files).map(([name, text]) => ({
    name,
    bytes: Uint8Array.from(text.replace(/\r?\n/g, "\r\n"), codeOf),
  }));
  const extraFiles = Object.keys(files);
  const game = createPascalGame(compilePascal(openPascalProject(onDisk), { main, extraFiles, encoding: "437" }), {
    speed: SPEEDS[486],
  });
  const state = game.start({}, 0);
  const keys = [...(typed.match(/\0?./gs) ?? [])];
  const tryToType = (key: string): boolean =>
    key.length > 1 ? pushKey(state.pc, codeOf(key[1]), 0) : pushKey(state.pc, 0, codeOf(key));
  while (!state.hasEnded) {
    while (keys.length && tryToType(keys[0])) keys.shift();
    game.tick(state, NO_INPUT);
    if (state.ticks > LONGEST_RUN_TICKS) throw new Error("the program has not ended after two minutes");
  }
  return state;
}

function checkPicture(pc: Pc, { width, height, gzip }: NonNullable<Recording["pixels"]>): void {
  expectSame("size", [getMaxX(pc) + 1, getMaxY(pc) + 1], [width, height]);
  pc.graph.viewport = { left: 0, top: 0, right: width - 1, bottom: height - 1 };
  const recorded = gunzipSync(Buffer.from(gzip, "base64"));
  const wrong: number[] = [];
  for (let at = 0; at < recorded.length; at++)
    if (getPixel(pc, at % width, Math.floor(at / width)) !== recorded[at]) wrong.push(at);
  if (wrong.length)
    throw new Error(
      `${wrong.length} pixels differ, the first at (${wrong[0] % width}, ${Math.floor(wrong[0] / width)})`,
    );
}

/** A picture's pixel has red in its lowest byte. */
const hexOf = (pixel: number): string => Buffer.from([pixel, pixel >> 8, pixel >> 16]).toString("hex");

export function checkPascal(recording: Recording): void {
  const { text, error, pixels, palette } = recording;
  const state = run(recording);
  expectSame("error", state.failure?.number, error ?? undefined);
  if (typeof text === "string") {
    expectSame(
      "text",
      pascalScreenText(state)
        .replace(/Runtime error \d+ at .*/, "")
        .trimEnd(),
      text,
    );
  }
  if (pixels) checkPicture(state.pc, pixels);
  if (palette)
    expectSame(
      "palette",
      Array.from(shownColours(state.pc), hexOf),
      palette.map((colour) => colour.toLowerCase()),
    );
}
