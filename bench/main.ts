import { parseArgs } from "node:util";
import { benchCga } from "./cga.ts";
import { benchDeluxe } from "./deluxe.ts";
import { benchEggRules } from "./egg-rules.ts";
import { benchMainThread } from "./main-thread.ts";
import { benchPorter } from "./porter.ts";
import type { Result } from "./result.ts";
import { benchRuns } from "./runs.ts";
import { benchSolver } from "./solver.ts";

const USAGE = `Usage: npm run bench -- [--json] [--game ID] [--disc FILE]
Measures speed against its targets. --json prints one array of { name, value, target, met }.
--disc measures only the porter, on a Chuckie Egg disc, against jsbeeb, which it installs the first time.`;

/** What is measured of each game besides its runs and, if it has a player, its share of the main thread. */
const OWN: Readonly<Record<string, () => Result[] | Promise<Result[]>>> = {
  egg: () => [...benchEggRules(), ...benchSolver()],
  apple: () => [],
  chopper: benchCga,
  deluxe: benchDeluxe,
};

async function bench(only?: string, disc?: string): Promise<Result[]> {
  if (disc !== undefined) return benchPorter(disc);
  const ids = Object.keys(OWN);
  if (only !== undefined && !ids.includes(only)) throw new Error(`--game must be one of ${ids.join(", ")}.`);
  const results: Result[] = [];
  for (const id of only ? [only] : ids) results.push(...(await OWN[id]()), ...(await benchRuns(id)));
  return [...results, ...(await benchMainThread(only))];
}

try {
  const { values } = parseArgs({
    options: {
      json: { type: "boolean" },
      game: { type: "string" },
      disc: { type: "string" },
      help: { type: "boolean" },
    },
  });
  if (values.help) console.log(USAGE);
  else if (values.json) console.log(JSON.stringify(await bench(values.game, values.disc)));
  else console.table(await bench(values.game, values.disc));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
