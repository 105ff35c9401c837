// Runs for the super bonus, in the form that `parseRun` reads. Each starts on the first tick of its level.
import { RUNS_1983 } from "../../src/games/apple/content/runs.ts";

/** On 9, 13 and 17 the ordinary run earns it. */
export const SUPER_RUNS = {
  1: `
    8:down 3: 147:right 2: 40:up 3: 8:up 3: 60:left 4: 12:down 4: 12:down 4: 28:right 49: 24:up 3: 108:left 4:
    12:down 4: 12:down 4: 28:right 49: 24:up 3: 93:right 3: 25:down 4: 349:left 2: 136:right 3: 8:down 3: 3:right
    3:`,
  5: `
    8:up 3: 29:right 3: 30:down 4: 12:right 4: 4:up 5: 24:up 3: 93:right 3: 3:down 2: 104:left 3: 24:down 3:
    12:left 4: 4:up 5: 24:up 3: 104:right 3: 3:down 3: 19:left 3: 23:down 4: 12:left 4: 8:up 3: 30:left 2: 14:up
    2: 51:right 3: 3:down 3: 8:left 3: 25:down 4: 12:right 4: 4:up 5: 19:left 3: 8:up 3: 29:left 3: 13:up 3:
    40:right 3: 3:down 3: 24:down 3: 38:right 4: 4:up 5: 8:up 3: 72:left 3: 14:up 2: 30:right 2: 3:down 3: 19:down
    3: 8:right 3: 40:down 3: 30:left 2: 12:up 5: 35:up 3: 8:left 3: 13:up 3: 19:right 2: 3:down 3: 8:left 3: 13:up
    3: 200:right 2: 24:down 3: 8:left 3: 20:down 4: 19:right 3:`,
  9: RUNS_1983[9],
  13: RUNS_1983[13],
  17: RUNS_1983[17],
};

/** The whole line, pushed through the gate on level 18. */
export const TOO_LATE_RUN = `
    30:down 2: 481:right 5:`;
