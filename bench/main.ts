import { parseArgs } from "node:util";
import { GAMES } from "../src/games/list.ts";
import { benchCga } from "./cga.ts";
import { benchDeluxe } from "./deluxe.ts";
import { benchEggRules } from "./egg-rules.ts";
import { benchMainThread } from "./main-thread.ts";
import { benchPascal } from "./pascal.ts";
import { benchDisc, benchTitles } from "./porter.ts";
import type { Result } from "./result.ts";
import { benchRuns } from "./runs.ts";
import { benchSheetSolver, benchSolver } from "./solver.ts";

const USAGE = `Usage: npm run bench -- [--json] [--game ID] [--titles DIR] [--disc FILE]
Measures speed against its targets. --json prints one array of { name, value, target, met }.
--titles measures only the porter, against jsbeeb, which it installs the first time. DIR has the images that
bench/titles.ts names. --disc does the same for one Chuckie Egg disc.`;

/** Every game on the list has its runs measured, and if it has a player, its share of the main thread. Some have more. */
const OWN: Readonly<Record<string, () => Result[] | Promise<Result[]>>> = {
  egg: () => [...benchEggRules(), ...benchSolver()],
  apple: benchSheetSolver,
  chopper: benchCga,
  deluxe: benchDeluxe,
};

async function bench({
  game: only,
  disc,
  titles,
}: {
  game?: string;
  disc?: string;
  titles?: string;
}): Promise<Result[]> {
  if (titles !== undefined) return benchTitles(titles);
  if (disc !== undefined) return benchDisc(disc);
  const ids = GAMES.map(({ id }) => id);
  if (only !== undefined && !ids.includes(only)) throw new Error(`--game must be one of ${ids.join(", ")}.`);
  const results: Result[] = [];
  for (const id of only ? [only] : ids) results.push(...((await OWN[id]?.()) ?? []), ...(await benchRuns(id)));
  if (!only) results.push(...benchPascal());
  return [...results, ...(await benchMainThread(only))];
}

try {
  const { values } = parseArgs({
    options: {
      json: { type: "boolean" },
      game: { type: "string" },
      disc: { type: "string" },
      titles: { type: "string" },
      help: { type: "boolean" },
    },
  });
  if (values.help) console.log(USAGE);
  else if (values.json) console.log(JSON.stringify(await bench(values)));
  else console.table(await bench(values));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
