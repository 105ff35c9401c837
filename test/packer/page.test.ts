import fc from "fast-check";
import { expect, test } from "vitest";
import { minifiedScript } from "../../scripts/minify.ts";
import { expand, squeeze } from "../../src/packer/digits.ts";
import { packPage } from "../../src/packer/page.ts";

function expanded(digits, { length }, known = []) {
  const bytes = new Uint8Array(length);
  bytes.set(known);
  expand(bytes, known.length, [...digits]);
  return bytes;
}

test("any bytes come back as they were, by way of bytes that HTML leaves alone", () => {
  const lines = fc
    .array(fc.constantFrom("\\n", "#", ".", "word", "(", "]", "\0"))
    .map((parts) => Uint8Array.from(Buffer.from(parts.join(""))));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ size: "+1" }), lines), fc.nat(5), (bytes, count) => {
      const known = bytes.subarray(0, count);
      const squeezed = squeeze(bytes, known.length);
      expect(squeezed.filter((byte) => byte === 0 || byte === 13 || byte > 255)).toEqual([]);
      expect(expanded(squeezed, bytes, known)).toEqual(bytes);
    }),
    { numRuns: 40 },
  );
});

test("a surprise after a long sameness is not lost", () => {
  const bytes = new Uint8Array(20_000).with(19_990, 255);
  const squeezed = squeeze(bytes, 0);
  expect(squeezed.length).toBeLessThan(60);
  expect(expanded(squeezed, bytes)).toEqual(bytes);
});

test("a page runs its script with its data, and its title stays text", async () => {
  const stages = await Promise.all(["inflate", "unpack"].map((name) => minifiedScript(`src/standalone/${name}.ts`)));
  const contents = { title: "</title><b>É&", script: 'document.got=["£",...data]', data: Uint8Array.of(0, 13, 200) };
  const page = packPage(contents, stages.join("\n"));
  expect(page.filter((byte) => byte === 0 || byte === 13)).toHaveLength(0);
  const [, title, script, textContent] =
    /<title>(.*?)<\/title><script>(.*?)<\/script>Unpacking...<plaintext hidden>(.*)/s.exec(
      new TextDecoder("l1").decode(page),
    );
  expect(title).toBe("&#60;/title>&#60;b>&#201;&#38;");

  globalThis.document = { charset: "windows-1252", body: { textContent } };
  await Function(`const self = {}; ${script}; return self.onload()`)();
  expect(document.got).toEqual(["£", 0, 13, 200]);
});
