import { expect, test } from "vitest";
import { shareFiles } from "../../src/arcade/player/disc/share-files.ts";
import { NO_INPUT } from "../../src/core/index.ts";
import { createTimeline, FOR_REWINDING } from "../../src/core/replay/timeline.ts";
import { portSnapshots } from "../../src/porter/bbc/snapshots.ts";
import { createPortGame, portProgram } from "../../src/porter/index.ts";
import { gameDisc, gameSource, mediumOf } from "../porter/support.ts";
import { switchOn } from "../support/player.ts";

const DATA = { name: "DATA", load: 0, exec: 0, bytes: new Uint8Array(1000).fill(7) };
const port = () => portProgram(mediumOf(gameDisc(gameSource(), DATA)), { full: true });

test("a machine that has been played on can be carried on, and one of another version cannot", () => {
  const program = port();
  const player = switchOn(createPortGame(program));
  player.play("5: 20:Z");
  function isUsableAfter(change) {
    const record = structuredClone({ version: portSnapshots(program).version, data: player.state.machine });
    change(record);
    return portSnapshots(program).restore(record.data, record.version, []) !== undefined;
  }
  expect(isUsableAfter(() => undefined)).toBe(true);
  for (const change of [
    (record) => record.version++,
    (record) => (record.data = null),
    (record) => (record.data = "machine"),
    ({ data }) => delete data.cpu.pc,
    ({ data }) => delete data.chips.userVia,
    ({ data }) => (data.bbc.memory = [...data.bbc.memory]),
    ({ data }) => data.bbc.memory[0xffee]++,
  ]) {
    expect(isUsableAfter(change), `${change}`).toBe(false);
  }
});

test("a copy shares the files that are unchanged, and keeps its own of the others", () => {
  const { machine } = port();
  const copy = structuredClone(machine);
  copy.filing.files.find(({ name }) => name === "DATA").bytes[999] = 8;
  shareFiles(copy, machine);
  const own = copy.filing.files.filter(({ bytes }, at) => bytes !== machine.filing.files[at].bytes);
  expect(own.map(({ name, bytes }) => [name, bytes[999]])).toEqual([["DATA", 8]]);
});

test("once under way, rewinding plays only a few ticks for each step, and never on a thinned copy", () => {
  let played = 0;
  const thinned = new WeakSet();
  function tick(state) {
    if (thinned.has(state)) throw new Error("A thinned copy was played on.");
    played++;
    state.count++;
    return { ms: 20, sound: [], events: [] };
  }
  const timeline = createTimeline({ tick }, { count: 0 }, { ...FOR_REWINDING, thin: (copy) => thinned.add(copy) });
  for (let ticks = 0; ticks < 730; ticks++) timeline.play(NO_INPUT);
  timeline.stepBack();
  for (let count = 720; count >= 50; count -= 5) {
    played = 0;
    timeline.stepBack();
    expect(timeline.now.state.count).toBe(count);
    expect(played).toBeLessThanOrEqual(10);
  }
  timeline.play(NO_INPUT);
  timeline.stepBack();
  expect(timeline.now.state.count).toBe(50);
});
