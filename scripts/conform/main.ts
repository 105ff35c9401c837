import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { type Check, casesIn, runCase } from "./suite.ts";
import { SUITES } from "./suites.ts";

const FOLDERS = Object.keys(SUITES).join(", ");
const USAGE = `Usage: npm run conform -- DIR\nRuns the *.json.gz cases in these folders of DIR: ${FOLDERS}.`;

function runFolder(name: string, check: Check, folder: string): void {
  const cases = casesIn(folder);
  let failed = 0;
  for (const file of cases) {
    try {
      runCase(check, folder, file);
    } catch (error) {
      console.log(`${name}/${file}: ${(error as Error).message}`);
      failed++;
      process.exitCode = 1;
    }
  }
  console.log(`${name}: ${cases.length - failed} passed, ${failed} failed`);
}

function conform(directory: string): void {
  // npm moves to the package's folder, but the path was typed somewhere else.
  const root = resolve(process.env.INIT_CWD ?? ".", directory);
  const present = Object.keys(SUITES).filter((name) => existsSync(join(root, name)));
  if (!present.some((name) => casesIn(join(root, name)).length)) {
    throw new Error(`${root} has no *.json.gz cases in any of these folders: ${FOLDERS}.`);
  }
  for (const name of present) runFolder(name, SUITES[name], join(root, name));
}

try {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { help: { type: "boolean" } } });
  if (values.help) console.log(USAGE);
  else if (positionals.length === 1) conform(positionals[0]);
  else throw new Error("Name one folder of reference cases, as in: npm run conform -- test/reference");
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
