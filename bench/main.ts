import { parseArgs } from "node:util";
import { benchCga } from "./cga.ts";
import { benchEggRules } from "./egg-rules.ts";
import { benchMainThread } from "./main-thread.ts";
import { PLAYERS } from "./players.ts";
import { benchPorter } from "./porter.ts";
import type { Result } from "./result.ts";
import { benchRuns } from "./runs.ts";

const USAGE = `Usage: npm run bench -- [--json] [--game ID] [--disc FILE]
Measures speed against its targets. --json prints one array of { name, value, target, met }.
--disc measures only the porter, on a Chuckie Egg disc, against jsbeeb, which it installs the first time.`;

/** What each game measures without a browser. */
const HEADLESS: Readonly<Record<string, () => Result[]>> = { egg: benchEggRules, chopper: benchCga };

async function bench(only?: string, disc?: string): Promise<Result[]> {
  if (disc !== undefined) return benchPorter(disc);
  const ids = PLAYERS.map(({ id }) => id);
  if (only !== undefined && !ids.includes(only)) throw new Error(`--game must be one of ${ids.join(", ")}.`);
  const headless = (only ? [only] : ids).flatMap((id) => HEADLESS[id]?.() ?? []);
  for (const id of only ? [only] : ids) headless.push(...(await benchRuns(id)));
  return [...headless, ...(await benchMainThread(only))];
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
