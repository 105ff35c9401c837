import { createBbc, cursorIsShown, type Point, point, vdu, type Window } from "../../src/machines/bbc/index.ts";
import { expectSame } from "./suite.ts";

interface Recording {
  readonly name: string;
  readonly about: string;
  readonly mode: number;
  readonly bytes: readonly number[];
  readonly screen: string;
  readonly graphics: { readonly points: readonly (readonly number[])[] } | null;
}

const pair = ({ x, y }: Point): number[] => [x, y];
const edges = ({ left, bottom, right, top }: Window): number[] => [left, bottom, right, top];

export function checkBbcVdu({ name: _name, about: _about, mode, bytes, screen: memory, ...expected }: Recording): void {
  const bbc = createBbc();
  const { screen } = bbc;
  for (const byte of [22, mode, ...bytes]) vdu(bbc, byte);

  const graphics = {
    window: edges(screen.graphicsWindow),
    origin: pair(screen.origin),
    cursor: pair(screen.graphicsCursor),
    pixel: pair(screen.pixel),
    previousPixel: pair(screen.previousPixel),
    points: expected.graphics?.points.map(([x, y]) => [x, y, point(screen, x, y)]),
  };
  const actual = {
    finalMode: screen.mode.number,
    screenBase: screen.mode.base,
    screenStart: screen.start,
    palette: screen.palette,
    textCursor: pair(screen.textCursor),
    textWindow: edges(screen.textWindow),
    cursorShown: cursorIsShown(screen),
    graphics: screen.mode.hasGraphics ? graphics : null,
  };
  expectSame("result", actual, expected);
  expectSame("screen", [...bbc.memory.subarray(screen.mode.base, 0x8000)], [...Buffer.from(memory, "base64")]);
}
