import fc from "fast-check";
import { expect, test } from "vitest";
import { findEdition } from "../../src/games/egg/original.ts";
import { ourEdition } from "../../src/games/egg/our-edition.ts";
import { inOriginalFormat } from "./original-format.ts";

const OURS = ourEdition();
const { layouts, pictures, tune } = inOriginalFormat(OURS);

test("an edition is found wherever its three parts lie, and whatever addresses they claim", () => {
  const padding = fc.uint8Array({ maxLength: 300 });
  fc.assert(
    fc.property(padding, padding, fc.nat(0x7000), (before, between, address) => {
      const parts = inOriginalFormat(OURS, address);
      const file = Uint8Array.from([...before, ...parts.pictures, ...between, ...parts.tune, ...parts.layouts]);
      expect(findEdition([before, file])).toEqual({ ...OURS, id: "egg-original" });
    }),
    { numRuns: 10 },
  );
});

test("the parts may be in different files", () => {
  expect(findEdition([layouts, tune, pictures].map((part) => Uint8Array.from(part)))?.layouts).toEqual(OURS.layouts);
});

test.each([
  ["pictures cut short", [layouts, tune, pictures.slice(0, -1)]],
  ["layouts cut short", [layouts.slice(0, -1), tune, pictures]],
  ["a hen off the screen", [layouts.with(-1, 25), tune, pictures]],
  ["no tune", [layouts, pictures]],
])("a copy with %s is not offered", (_, parts) => {
  expect(findEdition(parts.map((part) => Uint8Array.from(part)))).toBeUndefined();
});
