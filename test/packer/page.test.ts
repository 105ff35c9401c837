import fc from "fast-check";
import { expect, test } from "vitest";
import { expand, squeeze } from "../../src/packer/digits.ts";
import { packPage } from "../../src/packer/page.ts";

const backwards = (bytes) => {
  const rest = [...bytes];
  return () => rest.pop();
};

test("any bytes come back as they were, by way of bytes that HTML leaves alone", () => {
  const lines = fc
    .array(fc.constantFrom("\\n", "#", ".", "word", "("))
    .map((parts) => Uint8Array.from(Buffer.from(parts.join(""))));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ size: "+1" }), lines), (bytes) => {
      const squeezed = squeeze(bytes);
      expect(squeezed.filter((byte) => byte === 0 || byte === 13 || byte > 255)).toEqual([]);
      expect(expand(backwards(squeezed))).toEqual(bytes);
    }),
    { numRuns: 40 },
  );
});

test("a surprise after a long sameness is not lost", () => {
  const bytes = new Uint8Array(20_000).with(19_990, 255);
  const squeezed = squeeze(bytes);
  expect(squeezed.length).toBeLessThan(60);
  expect(expand(backwards(squeezed))).toEqual(bytes);
});

test("a page holds its script in ASCII, then its data, and its title stays text", () => {
  const page = packPage({ title: "</title><b>É&", script: 'say("£")', data: Uint8Array.of(0, 13, 200) }, "unpack()");
  expect(Buffer.from(page).toString("latin1")).toContain(
    "<title>&#60;/title>&#60;b>&#201;&#38;</title><script>unpack()</script>",
  );
  expect(Buffer.from(expand(backwards(page))).toString("latin1")).toBe('say("\\u00a3")\0\0\r\xc8');
});
