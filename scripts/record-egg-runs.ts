// Solves Chuckie Egg's layouts again, and rewrites their stored runs: `npx tsx scripts/record-egg-runs.ts [LEVEL...]`.
import { writeFileSync } from "node:fs";
import { formatRun } from "../src/core/input-script.ts";
import { readLayouts } from "../src/games/egg/content/layouts.ts";
import { RUNS } from "../src/games/egg/content/runs.ts";
import { classicRound } from "../src/games/egg/rules/round.ts";
import { classicPuzzle, explain, solve } from "../src/games/egg/solver/index.ts";
import { buttonsOf } from "../src/games/egg/solver/setup.ts";

const LIMIT_MS = 120_000;
const chosen = process.argv.slice(2).map(Number);

const runs = readLayouts().map((layout, at) => {
  const level = at + 1;
  if (chosen.length && !chosen.includes(level)) return RUNS[at];
  const deadline = performance.now() + LIMIT_MS;
  const verdict = solve(classicPuzzle(layout, classicRound(level)), () => performance.now() < deadline);
  if (!("run" in verdict)) throw new Error(`Level ${level}: ${explain(verdict)}`);
  console.log(`Level ${level}: ${verdict.run.length} ticks`);
  return formatRun(verdict.run.map(buttonsOf))
    .replace(/(.{1,114})(?: |$)/g, "$1\n  ")
    .trim();
});

writeFileSync(
  new URL("../src/games/egg/content/runs.ts", import.meta.url),
  `/** For each of levels 1 to 8, keys that clear it with one life, as \`parseRun\` reads them. */
export const RUNS: readonly string[] = [
${runs.map((run) => `  \`${run}\`,\n`).join("")}];
`,
);
