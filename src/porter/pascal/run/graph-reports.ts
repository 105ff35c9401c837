import {
  detectGraph,
  getArcCoords,
  getAspectRatio,
  getDefaultPalette,
  getFillPattern,
  getFillSettings,
  getLineSettings,
  getModeRange,
  getPalette,
  getTextSettings,
  getViewSettings,
} from "../../../machines/pc/index.ts";
import type { Machine, Natives } from "./machine.ts";

/** Graph's routines that fill in a record, or a few variables, with words. */
export function createReports({ pc, view, bytes }: Machine): Natives {
  function putWords(at: number, words: readonly number[]): void {
    for (const [index, word] of words.entries()) view.setInt16(at + index * 2, word, true);
  }
  function putEach(places: readonly number[], words: readonly number[]): void {
    for (const [index, at] of places.entries()) putWords(at, [words[index]]);
  }
  const putPalette = (at: number, colours: readonly number[]): void => bytes.set([colours.length, ...colours], at);

  return {
    detectGraph(...places: number[]): void {
      const { driver, mode } = detectGraph(pc);
      putEach(places, [driver, mode]);
    },
    getModeRange: (driver: number, ...places: number[]) => putEach(places, getModeRange(pc, driver)),
    getAspectRatio: (...places: number[]) => putEach(places, getAspectRatio(pc)),
    getPalette: (at: number) => putPalette(at, getPalette(pc)),
    getDefaultPalette: (at: number) => putPalette(at, getDefaultPalette(pc)),
    getFillPattern: (at: number) => bytes.set(getFillPattern(pc), at),
    getViewSettings(at: number): void {
      const { left, top, right, bottom, clip } = getViewSettings(pc);
      putWords(at, [left, top, right, bottom]);
      bytes[at + 8] = Number(clip);
    },
    getLineSettings(at: number): void {
      const { style, pattern, thickness } = getLineSettings(pc);
      putWords(at, [style, pattern, thickness]);
    },
    getFillSettings(at: number): void {
      const { pattern, colour } = getFillSettings(pc);
      putWords(at, [pattern, colour]);
    },
    getTextSettings(at: number): void {
      const { font, direction, size, horizontal, vertical } = getTextSettings(pc);
      putWords(at, [font, direction, size, horizontal, vertical]);
    },
    getArcCoords(at: number): void {
      const coords = getArcCoords(pc);
      if (coords)
        putWords(
          at,
          [coords.centre, coords.start, coords.end].flatMap(({ x, y }) => [x, y]),
        );
    },
  };
}
