// Runs titles through the porter and compares them with jsbeeb's recordings, which record.ts makes.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { differencesOf, unlikeBytes } from "./differences.ts";
import { explain } from "./explain.ts";
import { playPorter } from "./play-porter.ts";
import { readRecording, recordingPath } from "./recording.ts";
import { type Pair, sheetOf } from "./sheet.ts";
import { readTitles, STAGES } from "./titles.ts";

const USAGE = `Usage: main.ts --list TSV --images DIR --recordings DIR --out DIR [FLAG]... [SET | NAME]...
Writes differences.tsv and sheets of the titles that differ, the worst first. jsbeeb's pictures are above the porter's.
  --own-font  Print in the porter's font. Without this it borrows jsbeeb's, so that screens can be exactly alike.
  --all       Put the titles that agree on the sheets too.
  --why       For each title, also write a large sheet, its registers and text, and both machines' RAM at each stage.
The keys are: ${STAGES.join(" ")}`;

const TITLES_ON_A_SHEET = 6;

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;
const { values, positionals } = parseArgs({
  options: {
    list: text,
    images: text,
    recordings: text,
    out: text,
    all: flag,
    why: flag,
    "own-font": flag,
    help: flag,
  },
  allowPositionals: true,
});
const { list, images, recordings, out } = values;
if (!list || !images || !recordings || !out || values.help) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 1);
}

function writeDetails(stem: string, pair: Pair): void {
  writeFileSync(`${stem}.png`, sheetOf([pair], 1));
  writeFileSync(`${stem}.txt`, explain(pair.ours, pair.theirs));
  for (const [side, run] of Object.entries({ porter: pair.ours, jsbeeb: pair.theirs })) {
    for (const [stage, { ram }] of run?.checkpoints.entries() ?? []) writeFileSync(`${stem}.${stage + 1}.${side}`, ram);
  }
}

mkdirSync(out, { recursive: true });
const rows: { weight: number; line: string; pair?: Pair }[] = [];
let unrecorded = 0;
for (const { name, set, image } of readTitles(list, images, positionals)) {
  if (!existsSync(image)) continue;
  const path = recordingPath(recordings, name);
  const theirs = existsSync(path) ? readRecording(path) : undefined;
  const began = process.cpuUsage();
  const ours = playPorter(image, values["own-font"] ? undefined : theirs?.font);
  const seconds = (process.cpuUsage(began).user / 1e6).toFixed(2);
  const differences = differencesOf(ours, theirs);
  const weight = differences.reduce((sum, difference) => sum + difference.weight, 0);
  const summary = differences.map(({ what }) => what).join("; ") || (theirs ? "agrees" : "not recorded");
  const line = [weight, name, set, seconds, theirs ? unlikeBytes(ours, theirs).join(" ") : "", summary].join("\t");
  const pair = { caption: `${name}: ${summary}`, ours, theirs };
  if (weight) console.log(line);
  if (values.why) writeDetails(join(out, name), pair);
  unrecorded += +(!theirs && !weight);
  rows.push({ weight, line, pair: weight || values.all ? pair : undefined });
}

rows.sort((first, second) => second.weight - first.weight);
const table = [
  "weight\ttitle\tset\tprocessor seconds\tunlike bytes of each screen\tdifferences",
  ...rows.map(({ line }) => line),
];
writeFileSync(join(out, "differences.tsv"), `${table.join("\n")}\n`);
const pairs = rows.flatMap(({ pair }) => pair ?? []);
for (let sheet = 0; sheet * TITLES_ON_A_SHEET < pairs.length; sheet++) {
  const onSheet = pairs.slice(sheet * TITLES_ON_A_SHEET, (sheet + 1) * TITLES_ON_A_SHEET);
  writeFileSync(join(out, `sheet-${sheet + 1}.png`), sheetOf(onSheet, 2));
}
const differing = rows.filter(({ weight }) => weight).length;
console.log(`${rows.length - differing - unrecorded} agree, ${differing} differ, ${unrecorded} have no recording.`);
