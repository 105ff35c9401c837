import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readBase93, toBase93 } from "../../src/packer/base93.ts";
import { followProgram } from "../../src/packer/compress/program-clues.ts";
import { expand, squeeze } from "../../src/packer/compress/range-coder.ts";
import { packPage } from "../../src/packer/page.ts";

function expanded(digits, { length }, known = []) {
  const bytes = new Uint8Array(length);
  bytes.set(known);
  expand(bytes, known.length, [...digits], followProgram);
  return bytes;
}

test("any bytes come back as they were, by way of bytes that HTML leaves alone", () => {
  const lines = fc
    .array(fc.constantFrom("\\n", "#", ".", "word", "(", "]", "=", '"', "\0"))
    .map((parts) => Uint8Array.from(Buffer.from(parts.join(""))));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ size: "+1" }), lines), fc.nat(5), (bytes, count) => {
      const known = bytes.subarray(0, count);
      const squeezed = squeeze(bytes, known.length, followProgram);
      expect(squeezed.filter((byte) => byte === 0 || byte === 13 || byte > 255)).toEqual([]);
      expect(expanded(squeezed, bytes, known)).toEqual(bytes);
    }),
    { numRuns: 40 },
  );
});

test("a surprise after a long sameness is not lost", () => {
  const bytes = new Uint8Array(20_000).with(19_990, 255);
  const squeezed = squeeze(bytes, 0, followProgram);
  expect(squeezed.length).toBeLessThan(60);
  expect(expanded(squeezed, bytes)).toEqual(bytes);
});

test("any bytes come back from base 93, whose digits are safe in HTML", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(toBase93(bytes)).toMatch(/^[!-;=-~]*$/);
      expect(readBase93(toBase93(bytes))(bytes.length)).toEqual(bytes);
    }),
  );
});

test("a page is short lines of ASCII, which hold its script and data exactly, and its title as text", () => {
  const anyText = fc.string({ unit: "binary", size: "+1" });
  fc.assert(
    fc.property(anyText, fc.uint8Array({ size: "+2" }), (script, data) => {
      const page = Buffer.from(packPage({ title: "</title><b>É&", script, data }, "unpack()")).toString("latin1");
      expect(page).toMatch(/^([ -~]{0,998}\n)+$/);
      expect(page).toContain("<title>&#60;/title>&#60;b>&#201;&#38;</title>");
      const [, length, text] = /data-lengths="(\d+)">([^<]*)/.exec(page);
      const packed = readBase93(text)(Number(length));
      expect(inflateSync(packed).equals(Buffer.concat([Buffer.from(script), Buffer.of(255), data]))).toBe(true);
    }),
    { numRuns: 30 },
  );
});
