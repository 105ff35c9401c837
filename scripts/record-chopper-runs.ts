// Records Chopper Commando's stored runs and its demo. The screen is that game's world, so a change to its art can
// spoil a run. Usage: npx tsx scripts/record-chopper-runs.ts [NAME...]
import { writeFileSync } from "node:fs";
import { formatRun } from "../src/core/input-script.ts";
import type { Button } from "../src/games/chopper/buttons.ts";
import { chopperDemo } from "../src/games/chopper/demo.ts";
import { createChopper } from "../src/games/chopper/game.ts";
import { GRADES, PRACTICE } from "../src/games/chopper/rules/career/missions.ts";
import { isAboard } from "../src/games/chopper/rules/flight/state.ts";
import { at, breakThrough, destroy, flyTo, grenade, land, stepOut, waitFor, walk } from "./chopper-runs/legs.ts";
import { type Attempt, type Leg, press, search } from "./chopper-runs/search.ts";

const chopper = createChopper();

const settle = waitFor(({ tick }) => tick > 0);
const comeHome = waitFor(({ endedMs }) => endedMs !== undefined);
const fromWest = [settle, flyTo(25, 160, "down"), flyTo(85, 160, "up", 3), flyTo(110, 100)];
const fromEast = [settle, flyTo(at(15, 75), 70)];
const toWest = [flyTo(105, 110), flyTo(90, 160), flyTo(35, 160, "up", 2), land, comeHome];
const ontoEastPad = [flyTo(at(15, 78), 100), flyTo(at(15, 78), 144), land];
const toEast = [...ontoEastPad, comeHome];
const landAt = (x: number, ground: number): Leg[] => [flyTo(x, 100), flyTo(x, ground - 6), land];
const board = (x: number): Leg[] => [walk(x, isAboard), flyTo(x, 70)];
const [helicopter, plane, missile] = ["firstHelicopter", "plane", "cruiseMissile"].map((name) => destroy(name));
const allHelicopters = [helicopter, destroy("secondHelicopter"), destroy("thirdHelicopter")];
const TARGETS = "westTower gun intelligence radar offices radarBuilding missileBuilding laboratory eastTower".split(
  " ",
);

const fetchCapsule = [
  ...landAt(at(11, 15), 175),
  stepOut,
  walk(at(11, 52), (flight) => flight.hasCapsule),
  ...board(at(11, 15)),
];

const gainPower = [
  ...breakThrough(15, 1),
  flyTo(at(16, 172), 60),
  ...landAt(at(16, 172), 175),
  stepOut,
  ...[240, 270, 295].map((x) => walk(at(17, 0), ({ pilot }) => pilot.x > x)),
  walk(at(17, 100), ({ zone }) => zone === 17),
  ...[
    [155, 115],
    [120, 126],
    [155, 140],
    [100, 155],
  ].map(([x, y]) => walk(at(17, x), ({ pilot }) => pilot.y > y)),
  walk(at(17, 30), (flight) => flight.hasPower),
  walk(at(16, 172), isAboard),
  flyTo(at(16, 150), 34),
];

/** The mission and the skill level to draw, and the legs to fly. */
const PLANS: Record<string, [mission: number, level: number, legs: Leg[]]> = {
  practice: [PRACTICE, 1, [...fromWest, helicopter, ...toWest]],
  "mission-1": [1, 2, [...fromWest, helicopter, ...toWest]],
  "mission-2": [2, 1, [...fromWest, missile, ...toWest]],
  "mission-3": [3, 2, [...fromWest, helicopter, ...toWest]],
  "mission-4": [4, 3, [...fromWest, destroy("intelligence"), ...toWest]],
  "mission-5": [5, 2, [...fromWest, destroy("radar"), ...toWest]],
  "mission-6": [
    6,
    1,
    [...fromWest, ...ontoEastPad, waitFor(({ deliveredMs }) => !!deliveredMs), ...fromEast, ...toWest],
  ],
  "mission-7": [7, 1, [...fromWest, ...toEast]],
  "mission-8": [8, 1, [...fromWest, ...allHelicopters, destroy("tank"), ...fetchCapsule, ...toEast]],
  "mission-9": [9, 3, [...fromEast, destroy("eastTower"), ...toEast]],
  "mission-10": [10, 2, [...fromEast, destroy("laboratory"), ...toEast]],
  "mission-11": [11, 1, [...fromWest, ...TARGETS.map((name) => destroy(name)), ...toEast]],
  "mission-12": [12, 1, [...fromEast, destroy("eastTower", ["bomb"]), ...toEast]],
  "mission-13": [13, 2, [...fromEast, destroy("tank"), ...toEast]],
  "mission-14": [14, 1, [...fromWest, plane, ...toWest]],
  "mission-15": [15, 2, [...fromEast, plane, ...toEast]],
  "mission-16": [16, 1, [...fromWest, helicopter, plane, ...toWest]],
  "mission-17": [17, 1, [...fromEast, missile, ...toWest]],
  "mission-18": [18, 1, [...fromWest, missile, ...toWest]],
  "mission-19": [19, 1, [...fromWest, plane, ...toWest]],
  "mission-20": [20, 1, [...fromWest, missile, helicopter, ...toWest]],
  "on-foot": [
    4,
    1,
    [
      ...fromWest,
      ...allHelicopters.slice(0, 2),
      destroy("gun"),
      ...landAt(at(7, 122), 155),
      stepOut,
      grenade("intelligence", "grenadeEast"),
      ...board(at(7, 122)),
      ...toWest,
    ],
  ],
  bedroom: [7, 1, [...fromWest, flyTo(110, 40), ...breakThrough(1, -1)]],
  "both-secrets": [
    9,
    1,
    [
      ...fromEast,
      ...gainPower,
      flyTo(at(15, 200), 34, "up", 3),
      ...breakThrough(1, -1),
      flyTo(at(1, 100), 34, "up", 3),
      flyTo(at(2, 20), 30),
    ],
  ],
};

const DEMO = [
  ...fromWest,
  destroy("westTower", ["missile"]),
  destroy("intelligence", ["megaBomb"]),
  destroy("radar", ["megaBomb"]),
  destroy("offices"),
  destroy("radarBuilding", ["missile"]),
  flyTo(at(10, 200), 50),
];

/** Goes through the menus, dawdling on the title for as long as it takes to draw the mission. */
function takeOrders(mission: number, level: number): Attempt {
  const down = (times: number): Button[] => Array(times).fill("down");
  const grade = GRADES.findIndex((missions) => missions.includes(mission));
  const keys: Button[] =
    mission === PRACTICE
      ? ["down", "gun", "gun"]
      : ["gun", "gun", ...down(level - 1), "gun", ...down(grade), "gun", "gun"];
  for (let dawdle = 1; ; dawdle++) {
    const attempt: Attempt = { state: chopper.start(chopper.save.fresh(), 1), keys: [] };
    for (let tick = 0; tick < dawdle; tick++) press(attempt);
    for (const key of keys) for (const stroke of [undefined, key]) press(attempt, stroke);
    const { flight } = attempt.state;
    if (flight?.mission === mission && (mission !== 11 || flight.zone === 3)) return attempt;
  }
}

function record(name: string): void {
  if (name !== "demo" && !PLANS[name]) throw new Error(`The runs are demo, ${Object.keys(PLANS).join(", ")}.`);
  const found =
    name === "demo"
      ? search(
          {
            state: { ...chopper.start(chopper.save.fresh(), 0), scene: "flight", flight: chopperDemo().start() },
            keys: [],
          },
          DEMO,
        )
      : search(takeOrders(PLANS[name][0], PLANS[name][1]), PLANS[name][2]);
  console.log(`${name}: ${found ? `${found.keys.length} ticks` : "not found"}`);
  if (!found) {
    process.exitCode = 1;
    return;
  }
  const run = formatRun(found.keys.map((key) => (key ? [key] : []))).replace(/(.{1,118})( |$)/g, "$1\n");
  if (name !== "demo") writeFileSync(`test/chopper/runs/${name}.txt`, run);
  else
    writeFileSync(
      "src/games/chopper/content/demo-run.ts",
      `// Written by scripts/record-chopper-runs.ts.\nexport const DEMO_RUN = \`\n${run}\`;\n`,
    );
}

const names = process.argv.slice(2);
for (const name of names.length ? names : [...Object.keys(PLANS), "demo"]) record(name);
