import fc from "fast-check";
import { gzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { fullName } from "../../src/porter/bbc/media/medium.ts";
import { LARGEST_IMAGE } from "../../src/porter/host-files.ts";
import { PortError, readMedia } from "../../src/porter/index.ts";
import { chunk, codes, disc, mediumOf, tape, tapeBlocks, uef } from "./support.ts";

const file = (name, length) => ({
  name,
  load: 0x1900,
  exec: 0x1a00,
  bytes: Uint8Array.from({ length }, (_, at) => (at * 7 + length) % 251),
});
const FILES = [file("ONE", 300), file("TWO", 6000)];
const BACK = [file("B.THREE", 3000)];

const listed = ({ files }) =>
  files.map((found) => ({ name: fullName(found), load: found.load, exec: found.exec, bytes: found.bytes }));
const sorted = (files) => files.toSorted((first, second) => (first.name < second.name ? -1 : 1));
const expectFiles = (medium, files) => expect(sorted(listed(medium))).toEqual(sorted(files));

const padded = (bytes, length) => Uint8Array.from({ length }, (_, at) => bytes[at] ?? 0);
const interleaved = (...sides) =>
  Uint8Array.from(
    { length: 2560 * 8 },
    (_, at) => sides[Math.floor(at / 2560) % 2][Math.floor(at / 5120) * 2560 + (at % 2560)] ?? 0,
  );

describe("discs", () => {
  const both = [...FILES, { ...BACK[0], name: ":2.B.THREE" }];

  test("any files come back as they went in", () => {
    const names = fc.uniqueArray(fc.stringMatching(/^[A-Z!?/_-]{1,7}$/), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(names, fc.integer({ min: 1, max: 3000 }), (chosen, length) => {
        const files = chosen.map((name, at) => file(name, length + at * 100));
        expectFiles(mediumOf(disc(files)), files);
        expect(listed(mediumOf(tape(files)))).toEqual(files);
      }),
      { numRuns: 20 },
    );
  });

  test.each(["game.dsd", "GAME.SSD", "game"])("two sides are found by their content in %s", (name) => {
    if (name !== "GAME.SSD") expectFiles(mediumOf(interleaved(disc(FILES), disc(BACK)), name), both);
    expectFiles(mediumOf(Uint8Array.from([...padded(disc(FILES), 204_800), ...disc(BACK)]), name), both);
  });

  test("a second side that was never formatted is known by the image's name", () =>
    expectFiles(mediumOf(interleaved(disc(FILES), []), "game.DSD"), FILES));

  test("locked files and names with bit 7 set are read, and a length may pass 64K", () => {
    const files = [file("BIG", 70_000)];
    const image = disc(files);
    for (const at of [8, 15]) image[at] |= 128;
    expectFiles(mediumOf(image), files);
  });

  test("Watford's second catalogue is read", () => {
    const image = padded(disc(FILES, { firstSector: 4 }), 204_800);
    const second = disc(BACK, { firstSector: 100 });
    image.set(second.subarray(0, 512), 512);
    image.fill(0xaa, 512, 520).set(second.subarray(25_600), 25_600);
    expectFiles(mediumOf(image), [...FILES, ...BACK]);
  });

  test("only a file that is cut short earns a warning", () => {
    expect(mediumOf(disc(FILES)).warnings).toEqual([]);
    expect(mediumOf(disc(FILES).slice(0, 2000)).warnings).toEqual(["test.ssd ends before its file TWO does."]);
  });
});

describe("tapes", () => {
  const stream = FILES.flatMap(tapeBlocks).flatMap((block) => [0xdc, ...block]);
  const bits = stream.flatMap((byte) => [0, ...[0, 1, 2, 3, 4, 5, 6, 7].map((bit) => (byte >> bit) & 1), 1]);
  const packedBits = Array.from({ length: Math.ceil(bits.length / 8) }, (_, at) =>
    [0, 1, 2, 3, 4, 5, 6, 7].reduce((byte, bit) => byte | ((bits[at * 8 + bit] ?? 1) << bit), 0),
  );

  test.each([
    ["gzipped", gzipSync(tape(FILES))],
    [
      "in chunks that are not blocks",
      uef(chunk(0, [65]), chunk(0x100, stream.slice(0, 99)), chunk(0x777, [42]), chunk(0x100, stream.slice(99))),
    ],
    ["with its framing given", uef(chunk(0x104, [8, 78, 1, ...stream]))],
    ["as raw bits", uef(chunk(0x102, [8, ...packedBits]))],
  ])("one is read %s", (_, bytes) => expect(listed(mediumOf(bytes, "game.uef"))).toEqual(FILES));
});

test("a tape's repeated, bad and stray blocks are passed over, and a file that stays damaged earns a warning", () => {
  const [first, second] = tapeBlocks(FILES[0]);
  const blocks = [second, first, first, second.with(40, 0), second, second, tapeBlocks(FILES[1])[0]];
  const medium = mediumOf(uef(...blocks.map((block) => chunk(0x100, block))), "a.uef");
  expect([listed(medium), medium.warnings]).toEqual([[FILES[0]], [expect.stringMatching(/"TWO" stops after block 0/)]]);
});

test("a tape's first block may be repeated after its second", () => {
  const [first, second, ...rest] = tapeBlocks(file("ONE", 1000));
  const { files, warnings } = mediumOf(uef(...[first, second, first, ...rest].map((block) => chunk(0x100, block))));
  expect([files[0].bytes, warnings]).toEqual([file("ONE", 1000).bytes, []]);
});

describe("loose files", () => {
  test("a disc's folder may have a .inf of its own, folders for directories, and escapes in names", () => {
    const bytes = zipSync({
      "game/0/$.inf": codes("$ 00000000 00000000 00000000 00 OPT4=3 TITLE=GAME"),
      "game/0/one.inf": codes('"$.MY%20ONE" 1900 1A00'),
      "game/0/one": FILES[0].bytes,
      "game/0/B/three.inf": codes("B.THREE 1900 1A00"),
      "game/0/B/three": BACK[0].bytes,
    });
    const medium = mediumOf(bytes, "game.zip");
    expectFiles(medium, [{ ...FILES[0], name: "MY ONE" }, ...BACK]);
    expect([medium.name, medium.bootOption]).toEqual(["game", 3]);
  });

  test("a file's folders give the drive and the directory that its .inf leaves out", () => {
    const entries = ["0/$/A", "0/B/C", "2/D"].flatMap((path) => [
      [`game/${path}`, Uint8Array.of(1)],
      [`game/${path}.inf`, codes(`${path.at(-1)} 0 0`)],
    ]);
    expect(mediumOf(zipSync(Object.fromEntries(entries))).files.map(fullName)).toEqual(["A", "B.C", ":2.D"]);
  });

  test("a stray .inf is a warning, and spoils none of the others", () => {
    const medium = mediumOf(zipSync({ A: Uint8Array.of(1), "A.inf": codes("A 0 0"), "B.inf": codes("B 0 0") }));
    expect([medium.files.map(fullName), medium.warnings]).toEqual([["A"], [expect.stringMatching(/^B.inf describes/)]]);
  });

  test.each([
    "$.ONE 1900 1A00",
    "$.ONE &1900 &1A00",
    '"ONE" FF1900 FFFF1A00 00012C L CRC=1F2E\r\n',
    "\xef\xbb\xbf\n one\t1900\t1a00 Locked\r",
  ])("a .inf may read %j", (line) => {
    const [{ files }] = readMedia([
      { name: "host.INF", bytes: codes(line) },
      { name: "host.bin", bytes: FILES[0].bytes },
    ]);
    expect({ ...files[0], name: files[0].name.toUpperCase() }).toMatchObject(FILES[0]);
  });

  test("bare code is read if it is given addresses", () => {
    const [{ files }] = readMedia([{ name: "a.gz", bytes: gzipSync(FILES[0].bytes) }], { load: 0x1900, exec: 0x1a00 });
    expect(files).toMatchObject([{ ...FILES[0], name: "CODE" }]);
  });
});

test("an archive gives its candidates, the likeliest first", () => {
  const bytes = zipSync({
    "g/Electron.ssd": disc(FILES),
    "g/game.uef": gzipSync(tape(FILES)),
    "g/README": codes("Have fun. ".repeat(99)),
    "g/broken.ssd": codes("no"),
    "g/game.img": [disc(FILES), { level: 0 }],
    "__MACOSX/g/._game.ssd": disc(BACK),
  });
  expect(readMedia([{ name: "download", bytes }]).map(({ name }) => name)).toEqual([
    "g/game.img",
    "g/game.uef",
    "g/Electron.ssd",
  ]);
});

const spoilt = (bytes, at) => bytes.with(at < 0 ? bytes.length + at : at, 0x55);

test.each([
  ["a.ssd", new Uint8Array(), /empty/],
  ["a.ssd", disc([]), /blank/],
  ["a.ssd", new Uint8Array(2560), /blank/],
  ["a.ssd", codes("Not a disc. ".repeat(99)), /catalogue makes no sense/],
  ["a.ssd", Uint8Array.from([...Array(0x201).fill(0), ...codes("Hugo")]), /ADFS/],
  ["a.hfe", codes("HXCPICFE"), /flux/],
  ["a.uef", uef(chunk(0x400, [1])), /saved state/],
  ["a.uef", spoilt(tape([FILES[1]]), -9), /"TWO" fails its check in block 23/],
  ["a.uef", tape([FILES[1]]).slice(0, 1000), /"TWO"/],
  ["a.zip", spoilt(zipSync({ "a.ssd": [disc(FILES), { level: 0 }] }), 999), /a.ssd fails its check/],
  ["a.gz", spoilt(gzipSync(disc(FILES), { level: 0 }), 999), /fails its check/],
  ["beeb.MMB", new Uint8Array(8192), /MMB/],
  ["a.zip", zipSync({ "a.ssd": disc(FILES) }).slice(0, 99), /damaged zip/],
  ["a.gz", gzipSync(disc(FILES)).slice(0, 99), /damaged gzip/],
  ["a.inf", codes("ONE 1900 1900"), /not with it/],
  ["a.inf", codes("ONE"), /a name and two addresses/],
  ["a.bin", FILES[0].bytes, /load and execution addresses/],
])("%s number %# is refused with its cause", (name, bytes, cause) =>
  expect(() => mediumOf(bytes, name)).toThrow(cause),
);

test("the limit on size holds packed and unpacked", () => {
  const large = new Uint8Array(LARGEST_IMAGE + 1);
  for (const bytes of [large, gzipSync(large, { level: 1 }), zipSync({ large }, { level: 1 })]) {
    expect(() => mediumOf(bytes)).toThrow(/16 MiB/);
  }
});

test("a damaged image is read or refused, and never crashes the reader", () => {
  const images = [
    disc(FILES),
    tape(FILES),
    gzipSync(tape(FILES)),
    zipSync({ "a.dsd": interleaved(disc(FILES), disc(BACK)) }),
  ];
  const changes = fc.array(fc.tuple(fc.integer({ min: -100, max: 600 }), fc.nat(255)), { maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom(...images), changes, fc.option(fc.nat(3000)), (image, bytes, length) => {
      const damaged = image.slice(0, length ?? undefined);
      for (const [at, byte] of bytes) damaged[at < 0 ? damaged.length + at : at] = byte;
      try {
        expect(mediumOf(damaged).files.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(PortError);
      }
    }),
    { numRuns: 600 },
  );
});
