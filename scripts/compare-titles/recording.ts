// What a machine did with a title. jsbeeb's is kept on disc, since it is slow to make.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";
import { TELETEXT } from "../../src/machines/bbc/video/registers.ts";

/** The machine at the end of a stage of the keys. */
export interface Checkpoint {
  /** Rows of physical colours, 0 to 7. */
  readonly picture: Uint8Array;
  readonly ram: Uint8Array;
  readonly cpu: { readonly pc: number; readonly a: number; readonly x: number; readonly y: number; readonly s: number };
  readonly crtc: Uint8Array;
  readonly videoControl: number;
  /** How often a channel was turned up during the stage. */
  readonly sounds: number;
}

export interface Recording {
  readonly checkpoints: readonly Checkpoint[];
  /** The shapes of codes 32 to 127, by which its text is read. */
  readonly font: Uint8Array;
  /** Why it stopped, if it did. */
  readonly fault?: string;
}

/** jsbeeb's pictures have their borders, and one field's lines. */
export const RECORDED_WIDTH = 1024;
export const RECORDED_HEIGHT = 312;

/** Pictures are compared at this size. */
export const WIDTH = 320;
export const HEIGHT = 256;

/** The nearest physical colour to a pixel with red in its lowest byte. */
export const colourOf = (pixel: number): number => ((pixel >> 7) & 1) | ((pixel >> 14) & 2) | ((pixel >> 21) & 4);

export const recordingPath = (folder: string, name: string): string => join(folder, `${name}.recording`);

export function writeRecording(path: string, recording: Recording): void {
  writeFileSync(`${path}.part`, gzipSync(serialize(recording), { level: 1 }));
  renameSync(`${path}.part`, path);
}

/** Cuts off the borders. Like the porter's, the view moves from its usual place as far as it must to lose nothing. */
function withoutBorders({ picture, videoControl }: Checkpoint): Uint8Array {
  const lit = { left: RECORDED_WIDTH, right: 0, top: RECORDED_HEIGHT, bottom: 0 };
  for (let at = 0; at < picture.length; at++) {
    if (!picture[at]) continue;
    lit.left = Math.min(lit.left, at % RECORDED_WIDTH);
    lit.right = Math.max(lit.right, (at % RECORDED_WIDTH) + 1);
    lit.bottom = Math.floor(at / RECORDED_WIDTH) + 1;
    lit.top = Math.min(lit.top, lit.bottom - 1);
  }
  const usual = videoControl & TELETEXT ? { left: 216, top: 29 } : { left: 200, top: 32 };
  const left = Math.min(lit.left, Math.max(usual.left, lit.right - 2 * WIDTH));
  const top = Math.min(lit.top, Math.max(usual.top, lit.bottom - HEIGHT));
  return new Uint8Array(WIDTH * HEIGHT).map(
    (_, at) => picture[(top + Math.floor(at / WIDTH)) * RECORDED_WIDTH + left + 2 * (at % WIDTH)],
  );
}

export function readRecording(path: string): Recording {
  const { checkpoints, font }: Recording = deserialize(gunzipSync(readFileSync(path)));
  return {
    font,
    checkpoints: checkpoints.map((checkpoint) => ({ ...checkpoint, picture: withoutBorders(checkpoint) })),
  };
}
