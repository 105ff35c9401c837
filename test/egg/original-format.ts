// Writes an edition as the BBC Micro program stores its own, so that the reader can be tested without a copy of that.
const word = (value) => [value & 255, value >> 8];

const runsOf = (lines, pattern) =>
  lines.flatMap((line, at) =>
    [...line.matchAll(pattern)].map(({ 0: run, index }) => [at, index, index + run.length - 1]),
  );

function record({ rows, hens, henCount, lift }) {
  const upwards = rows.toReversed();
  const columns = [...rows[0]].map((_, column) => upwards.map((row) => row[column]).join(""));
  const [platforms, ladders] = [runsOf(upwards, /[=#]+/g), runsOf(columns, /[H#]+/g)];
  const [eggs, grain] = [/o/g, /g/g].map((pattern) => runsOf(columns, pattern).map(([column, row]) => [column, row]));
  const lifts = lift === null ? [] : [lift];
  return [
    platforms.length,
    ladders.length,
    lifts.length,
    grain.length,
    henCount,
    platforms,
    ladders,
    lifts,
    eggs,
    grain,
    hens,
  ].flat(2);
}

/** Each part's address, when they are laid end to end. */
const addresses = (parts, first) => parts.map((_, at) => word(first + parts.slice(0, at).flat().length));

export function inOriginalFormat({ layouts, pictures: p, tune }, address = 0x1200) {
  const records = layouts.map(record);
  const sides = ({ right, left }) => [...right, ...left];
  const all = [
    ...[p.platform, p.ladder, p.egg, p.grain, p.lift, ...sides(p.harry), ...p.harry.back, ...sides(p.duck), ...p.cage],
    ...[
      ...sides(p.henWalking),
      ...p.henClimbing,
      ...sides(p.henFeeding),
      ...p.digits,
      ...p.labels,
      p.life,
      ...p.titleLetters,
    ],
  ];
  const toByte = (dots) => Number.parseInt(dots.replaceAll("#", 1).replaceAll(".", 0), 2);
  const bitmaps = all.map((rows) => rows.join("").match(/.{8}/g).map(toByte));
  const table = addresses(bitmaps, address).flatMap((at, entry) => [all[entry][0].length, all[entry].length, ...at]);
  return {
    layouts: [...addresses(records, address).flat(), ...records.flat()],
    pictures: [...table, ...Array(252 - table.length).fill(0), ...bitmaps.flat()],
    tune: [16, ...tune.flat(), 1, 1, 0, 0, 0, 0, 0, 0, 126, 206, 0, 0, 100, 0],
  };
}
