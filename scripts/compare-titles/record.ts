// Records jsbeeb's side of the comparison, for each disc that has no recording yet.
import { existsSync, mkdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { recordJsbeeb } from "./record-jsbeeb.ts";
import { recordingPath, writeRecording } from "./recording.ts";
import { readTitles } from "./titles.ts";

const USAGE = "Usage: record.ts --list TSV --images DIR --recordings DIR --jsbeeb PACKAGE_DIR [SET | NAME]...";

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  options: { list: text, images: text, recordings: text, jsbeeb: text },
  allowPositionals: true,
});
const { list, images, recordings, jsbeeb } = values;
if (!list || !images || !recordings || !jsbeeb) throw new Error(USAGE);

// jsbeeb reports each ROM that it loads.
const { log } = console;
console.log = () => undefined;

mkdirSync(recordings, { recursive: true });
for (const { name, image } of readTitles(list, images, positionals)) {
  const path = recordingPath(recordings, name);
  if (existsSync(path) || !existsSync(image) || !/\.[sd]sd$/i.test(image)) continue;
  const before = process.cpuUsage();
  try {
    writeRecording(path, await recordJsbeeb(jsbeeb, image));
    log(`${name}: ${(process.cpuUsage(before).user / 1e6).toFixed(1)} s`);
  } catch (error) {
    log(`${name}: ${error}`);
  }
}
