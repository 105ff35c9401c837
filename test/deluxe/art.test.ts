import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { parseRun } from "../../src/core/input-script.ts";
import { RUN_BUTTONS } from "../../src/games/deluxe/buttons.ts";
import { readLevels } from "../../src/games/deluxe/content/levels/all.ts";
import { STORIES } from "../../src/games/deluxe/content/story.ts";
import { WORLD_IDS } from "../../src/games/deluxe/content/worlds.ts";
import { widthOf, wrap } from "../../src/games/deluxe/draw/lettering.ts";
import { createDeluxePainter } from "../../src/games/deluxe/draw/painter.ts";
import { clockOf } from "../../src/games/deluxe/draw/screens/widgets.ts";
import { stopsOf } from "../../src/games/deluxe/map.ts";
import { PROGRESS } from "../../src/games/deluxe/records.ts";
import { startAttempt } from "../../src/games/deluxe/rules/attempt.ts";
import { advanceScene } from "../../src/games/deluxe/scenes/advance.ts";
import { showCard, titleScene } from "../../src/games/deluxe/scenes/menus.ts";
import { showCleared, showFailed } from "../../src/games/deluxe/scenes/results.ts";
import { beginAttempt } from "../../src/games/deluxe/setups.ts";

const levels = readLevels();
const paint = createDeluxePainter();
const keyNames = { up: ["Up"], down: ["Down"], left: ["Q"], right: ["D"], jump: ["Space"] };
const viewWith = (switches) => ({ switches: { effects: true, flashing: true, ...switches }, keyNames });
const spritesOf = (state, progress = 1, switches = {}) => paint(state, viewWith(switches), progress).sprites;
const named = (sprites, name) => sprites.filter(({ drawing }) => drawing.key.startsWith(`${name} `));
const wordsOf = (sprites) => named(sprites, "words").map(({ drawing }) => drawing.key.split(" ").slice(3).join(" "));
const begin = (id) => beginAttempt(levels, PROGRESS.fresh(), { id, difficulty: "hard" });

function play(state, run, afterTick = () => {}) {
  for (const input of parseRun(run, RUN_BUTTONS)) {
    advanceScene({ state, levels, input, events: [] });
    afterTick();
  }
  return state;
}

/** One long floor with Harry on the left of it. `things` is the row that he stands in. */
function field(things, { hens = [], lift = null, ...replaySupport } = {}) {
  const rows = [...Array(22).fill(".".repeat(20)), things.padEnd(20, "."), "=".repeat(20), ".".repeat(20)];
  rows[0] = "o".padStart(20, ".");
  const layout = { rows, hens, henCount: hens.length, lift };
  const level = {
    id: "",
    name: "Test",
    idea: "",
    world: "farmyard",
    layout,
    start: [1, 2],
    chutes: [],
    wakesAt: 0,
    par: 60,
    ...replaySupport,
  };
  return { ...begin("0"), attempt: startAttempt(level, "hard"), scene: { name: "play" } };
}

/** All that a drawing asks of the pen. */
function strokesOf(drawing) {
  const strokes = [];
  const note =
    (verb) =>
    (...args) =>
      strokes.push([verb, ...args]);
  const nest = (verb) => (how, draw) => {
    strokes.push([verb, how]);
    draw();
  };
  drawing.draw({
    fill: note("fill"),
    stroke: note("stroke"),
    type: note("type"),
    at: nest("at"),
    inside: nest("inside"),
  });
  return strokes;
}

function screens() {
  const shown = (id, change) => {
    const state = begin(id);
    state.scene = change({ state, levels, events: [] }) ?? state.scene;
    return { ...state, sceneTicks: 90 };
  };
  const stops = stopsOf(levels, { ...PROGRESS.fresh(), keys: levels.map(({ id }) => id) }, "hard");
  return [
    shown("0", ({ state }) => titleScene(state)),
    shown("0", showFailed),
    shown("0", showCleared),
    shown("0", () => ({ name: "dying", cause: "lift" })),
    ...Object.entries(STORIES).flatMap(([story, pages]) =>
      pages.map((_, page) => shown("0", () => ({ name: "story", story, page }))),
    ),
    ...stops.map((_, at) => shown("0", () => ({ name: "map", stops, at, from: Math.max(0, at - 1) }))),
    ...levels.map(({ id }) => shown(id, (moment) => showCard(moment, { id, difficulty: "normal" }))),
    ...levels.map(({ id }) => begin(id)),
  ];
}

describe("every screen", () => {
  const states = screens();

  test("is drawn with sound numbers and colours, in the game's own lettering", () => {
    const drawings = new Map(
      states.flatMap((state) =>
        spritesOf(state).map(({ drawing }) => [
          drawing.key.startsWith("structure") ? drawing.key.slice(0, 14) : drawing.key,
          drawing,
        ]),
      ),
    );
    expect([...drawings.keys()].filter((key) => key.startsWith("backdrop"))).toHaveLength(WORLD_IDS.length);
    const isColour = (colour) => /^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/.test(colour);
    const isSound = ([verb, path, paint]) =>
      verb === "at"
        ? Object.values(path).every(Number.isFinite)
        : verb !== "type" &&
          !/NaN|undefined|Infinity|--/.test(path) &&
          (verb === "inside" || (paint.colours ?? [paint]).every(isColour));
    const faults = [...drawings].flatMap(([key, drawing]) =>
      strokesOf(drawing)
        .filter((stroke) => !isSound(stroke))
        .map((stroke) => `${key}: ${JSON.stringify(stroke).slice(0, 200)}`),
    );
    expect(faults).toEqual([]);
  });

  test("keeps its words inside the narrowest picture", () => {
    const strays = states.flatMap((state) =>
      named(spritesOf(state), "words").filter(
        ({ x, y, drawing: { box } }) => x + box[0] < -8 || x - box[0] > 328 || y < 0 || y > 252,
      ),
    );
    expect(strays.map(({ drawing }) => drawing.key)).toEqual([]);
  });

  test("leaves the state alone, and paints a copy of it alike", () => {
    const outline = (state) => JSON.stringify(spritesOf(state, 0.5));
    for (const state of states) {
      const copy = structuredClone(state);
      expect(outline(state)).toBe(outline(copy));
      expect(JSON.stringify(state)).toBe(JSON.stringify(copy));
    }
  });

  test("animates with few enough drawings for the vector canvas to keep them all", () => {
    for (const state of states.slice(0, 13)) {
      const areas = new Map();
      for (let ticks = 0; ticks < 240; ticks++)
        for (const { drawing } of spritesOf({ ...state, ticks, sceneTicks: 90 + ticks }))
          areas.set(drawing.key, drawing.box[2] * drawing.box[3]);
      expect([...areas.values()].reduce((sum, area) => sum + area) / (448 * 252)).toBeLessThan(8);
    }
  });

  test("under reduced motion, stands still but for the characters", () => {
    const scenery = (state, flashing) =>
      JSON.stringify(
        spritesOf(state, 1, { flashing }).filter(
          ({ drawing }) => !/^(harry|hat|star|ostrich|big bird) /.test(drawing.key),
        ),
      );
    const changes = (state, flashing) =>
      scenery(state, flashing) !== scenery({ ...state, ticks: 47, sceneTicks: 137 }, flashing);
    expect(states.filter((state) => changes(state, false)).map(({ scene }) => scene.name)).toEqual([]);
    expect(states.every((state) => changes(state, true))).toBe(true);
  });
});

describe("play", () => {
  // The floor is row 1, so its top is 16 above the bottom of a picture that is 252 high.
  const FLOOR = 236;

  test("Harry, an ostrich, an egg and seed all stand on the floor, in the middle of their cells", () => {
    const sprites = spritesOf(field("...o.g", { hens: [[9, 2]] }));
    const feet = ["harry", "egg", "seed", "ostrich"].map((name) => named(sprites, name)[0]).map(({ x, y }) => [x, y]);
    expect(feet).toEqual([1, 3, 5, 9].map((column) => [column * 16 + 8, FLOOR]));
  });

  test("Harry and an ostrich advance evenly between ticks", () => {
    const state = play(field("", { hens: [[12, 2]] }), "16:");
    const xs = { harry: [], ostrich: [] };
    play(state, "30:right", () => {
      for (const progress of [0, 0.25, 0.5, 0.75])
        for (const name in xs) xs[name].push(named(spritesOf(state, progress), name)[0].x);
    });
    const steps = (name) => xs[name].slice(1).map((x, at) => x - xs[name][at]);
    expect(new Set(steps("harry"))).toEqual(new Set([0.5]));
    expect(Math.max(...steps("ostrich"))).toBeCloseTo(0.25);
    expect(steps("ostrich").filter((step) => step > 0.24).length).toBeGreaterThan(100);
  });

  test("an ostrich's beak has reached Harry when she kills him", () => {
    const state = field("", { hens: [[3, 2]], start: [7, 2] });
    while (state.scene.name === "play") play(state, "1:");
    const sprites = spritesOf({ ...state, sceneTicks: 0 });
    // Her beak is 8 in front of her feet, and he is 10 wide.
    expect(named(sprites, "harry")[0].x - named(sprites, "ostrich")[0].x).toBeLessThanOrEqual(13);
  });

  test("a lift's deck stays under Harry's boots", () => {
    const state = play(field("", { lift: 2, start: [3, 2] }), "6:jump 20:");
    expect(state.attempt.turn.harry.state).toBe("lift");
    play(state, "9:", () => {
      const sprites = spritesOf(state, 0.4);
      expect(named(sprites, "lift").map(({ y }) => y)).toContain(named(sprites, "harry")[0].y);
    });
  });

  test("poses follow what Harry and the ostriches do", () => {
    const state = field("..........g", { hens: [[8, 2]] });
    const poses = new Set();
    play(state, "2: 12:right 1:jump 300: 200:right", () => {
      for (const { drawing } of spritesOf(state)) poses.add(/^(harry|ostrich) \w+/.exec(drawing.key)?.[0]);
    });
    expect([...poses]).toEqual(
      expect.arrayContaining([
        "harry stand",
        "harry walk",
        "harry jump",
        "harry hurt",
        "ostrich strut",
        "ostrich peck",
      ]),
    );
  });

  test("an egg bursts into sparkles only with effects, and shows its score either way", () => {
    const state = play(field("..o"), "8:right");
    const counts = (switches) =>
      ["sparkle", "points 200"].map(
        (name) => spritesOf(state, 1, switches).filter(({ drawing }) => drawing.key.startsWith(name)).length,
      );
    expect([counts({}), counts({ effects: false }), counts({ flashing: false })]).toEqual([
      [7, 1],
      [0, 1],
      [0, 1],
    ]);
  });

  test("the key shows only when Harry is near", () => {
    const state = field("", { key: [9, 2] });
    expect(named(spritesOf(state), "key")[0].opacity).toBe(0);
    expect(named(spritesOf(play(state, "48:right")), "key")[0].opacity).toBe(1);
  });

  test("a lesson names the player's own keys", () => {
    expect(wordsOf(spritesOf(begin("0"))).join(" ")).toContain("Q and D");
  });
});

describe("lettering", () => {
  test("wraps at spaces, and loses no word", () => {
    const text = STORIES.opening[2];
    const lines = wrap(text, 7, 120);
    expect(lines.join(" ")).toBe(text);
    expect(Math.max(...lines.map((line) => widthOf(line, 7)))).toBeLessThanOrEqual(120);
  });

  test("leaves a character that it lacks to the system's font", () => {
    const state = { ...field("", { name: "Œuf" }), scene: { name: "ready" } };
    const typed = named(spritesOf(state), "words").flatMap(({ drawing }) =>
      strokesOf(drawing).filter(([verb]) => verb === "type"),
    );
    expect(typed.map(([, character]) => character)).toEqual(["Œ"]);
  });

  test("gives times in minutes, seconds and tenths", () => {
    expect([0, 333, 2000, 2347].map(clockOf)).toEqual(["0:00.0", "0:09.9", "1:00.0", "1:10.4"]);
  });
});

test("the cabinet can paint a level with one world's art, in 12 kB", async () => {
  const contents = `export { createFieldPainter } from "./field.ts"; export { FARMYARD } from "./worlds/farmyard.ts";`;
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: "src/games/deluxe/draw" },
    bundle: true,
    minify: true,
    format: "esm",
    metafile: true,
    write: false,
  });
  expect(Object.keys(metafile.inputs).filter((file) => /worlds\/|screens\/|lettering/.test(file))).toEqual([
    "src/games/deluxe/draw/worlds/farmyard.ts",
  ]);
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(12_000);
});
