// A port's page is a run time and a program. These keep the run times small enough to leave room for real programs.
import { readFileSync } from "node:fs";
import { pageAround } from "../../src/packer/page.ts";
import { expect, test } from "./support/arcade.ts";

const part = (name) => readFileSync(`dist/site/parts/${name}`);

/** The size of a page whose program deflates to this many bytes. Bytes of any value take the same room. */
const pageBytes = (runtime, programBytes) =>
  pageAround("A title of 20 letters", [part(`${runtime}.bin`), Buffer.alloc(programBytes, 255)], `${part("unpack.js")}`)
    .length;

test("the BBC Micro's run time leaves room in 96 KiB for a disc with 14 kB of machine code and BASIC", () => {
  expect(pageBytes("bbc", 8500)).toBeLessThanOrEqual(98_304);
});

test("Pascal's run time with Graph and the assembler leaves room in 80 KiB for a game of 1,100 lines", () => {
  expect(pageBytes("pascal-graph-hardware", 10_300)).toBeLessThanOrEqual(81_920);
});
