// Rapids, for the BBC Micro. As in a magazine listing, the screen is the world: the hardware scrolls the river, and
// POINT tells what the canoe has hit.
import * as os from "bedroom-arcade/bbc";
import { BEST_SCORE, type Game } from "bedroom-arcade/core";

export const title = "Rapids";

// MODE 1 has four colours, and 40 by 32 cells of 32 graphics units.
const [WATER, BANK, DUCK, ROCK] = [0, 1, 2, 3];
const CANOE = 4;
const CANOE_ROW = 27;
/** Characters 224 on: water, grass, a duck, a rock and the two halves of the canoe. */
const SHAPES = [
  [0, 0, 0, 0, 0, 0, 0, 0],
  [255, 175, 223, 255, 255, 250, 253, 255],
  [12, 27, 12, 158, 255, 255, 126, 0],
  [0, 28, 62, 122, 253, 255, 126, 0],
  [24, 24, 60, 60, 36, 165, 219, 90],
  [60, 36, 36, 60, 60, 24, 24, 0],
];

const newTrip = () => ({ x: 624, middle: 20, bend: 0, rows: 0, current: 0, score: 0, isUnderWay: false, sunkTicks: 0 });
type State = ReturnType<typeof newTrip> & { bbc: os.Bbc; seed: number; best: number };

function random(state: State, range: number): number {
  state.seed = (Math.imul(state.seed, 69_069) + 1) >>> 0;
  return (state.seed >>> 16) % range;
}

/** The canoe is drawn with exclusive-or, so drawing it again takes it away. */
function flipCanoe({ bbc, x }: State): void {
  os.plot(bbc.screen, 4, x, 1023 - 32 * CANOE_ROW);
  os.vdu(bbc, 18, 3, ROCK, 5, 224 + CANOE, 8, 10, 225 + CANOE, 4, 23, 1, 0, 0, 0, 0, 0, 0, 0, 0);
}

/** Writes a new row of river over the score, and scrolls it down. */
function addRow(state: State): void {
  const half = Math.max(4, 10 - state.rows++ / 120);
  if (state.rows > 8 && random(state, 6) === 0) state.bend = (random(state, 5) - 2) / 4;
  state.middle = Math.min(Math.max(state.middle + state.bend, half + 1), 38 - half);
  const row: number[] = Array.from({ length: 40 }, (_, at) => (Math.abs(at - state.middle) > half ? BANK : WATER));
  const thing = state.rows > 16 && [DUCK, ROCK][random(state, 5)];
  if (thing) row[Math.round(state.middle - half + 1 + random(state, Math.floor(2 * half) - 1))] = thing;
  os.vdu(state.bbc, 30, ...row.flatMap((colour) => [17, colour, 224 + colour]), 30, 11);
  showScore(state, "");
}

function showScore({ bbc, score, best }: State, news: string): void {
  os.vdu(bbc, 30, 17, DUCK, ` ${score}`.padEnd(7), 17, ROCK, news.padEnd(21), `BEST ${best} `.padStart(12));
}

function launch(state: State): State {
  Object.assign(state, newTrip());
  for (let row = 0; row < 31; row++) addRow(state);
  showScore(state, "RESCUE THE DUCKS!");
  flipCanoe(state);
  return state;
}

function paddle(state: State, steer: number): void {
  const { bbc } = state;
  const under = (column: number): number => os.point(bbc.screen, 32 * column + 14, 1023 - 32 * CANOE_ROW - 16);
  flipCanoe(state);
  state.x += 12 * steer;
  state.current += Math.min(0.2 + state.rows / 2500, 0.6);
  for (; state.current >= 1; state.current--) addRow(state);
  for (const column of [(state.x - 4) >> 5, (state.x + 16) >> 5, (state.x + 36) >> 5]) {
    if (under(column) !== DUCK) continue;
    os.vdu(bbc, 31, column, CANOE_ROW, " ");
    os.playSound(bbc.sound, 0x11, 1, 100 + 4 * (state.score++ % 13), 3);
    showScore(state, "");
  }
  if (under((state.x + 16) >> 5) !== WATER) {
    os.playSound(bbc.sound, 0x10, 2, 6, 8);
    state.best = Math.max(state.best, state.score);
    state.sunkTicks = 1;
    showScore(state, "SPLASH! GO AGAIN?");
  }
  flipCanoe(state);
}

const game: Game<State, "left" | "right" | "go", { best: number }, number> = {
  id: "rapids",
  keys: { left: ["ArrowLeft", "KeyZ"], right: ["ArrowRight", "KeyX"], go: ["Space", "Enter"] },
  thumbs: { diagonals: false, actions: [{ label: "Go", button: "go" }] },
  switches: {},
  chip: os.createSn76489,
  save: BEST_SCORE,

  start({ best }, seed) {
    const bbc = os.createBbc();
    os.vdu(bbc, 22, 1, ...SHAPES.flatMap((rows, at) => [23, 224 + at, ...rows]));
    os.setPalette(bbc.screen, WATER, os.BLUE);
    os.setPalette(bbc.screen, BANK, os.GREEN);
    os.setPalette(bbc.screen, DUCK, os.YELLOW);
    os.defineEnvelope(bbc.sound, 1, [1, 8, -4, 0, 5, 10, 0, 126, -4, -4, -10, 126, 80]);
    os.defineEnvelope(bbc.sound, 2, [2, 0, 0, 0, 0, 0, 0, 126, -2, -2, -3, 126, 60]);
    return launch({ ...newTrip(), bbc, seed, best });
  },

  tick(state, { held, pressed }) {
    state.isUnderWay ||= pressed.length > 0;
    if (state.sunkTicks) {
      if (++state.sunkTicks > 30 && pressed.length) launch(state);
    } else if (state.isUnderWay) paddle(state, +held.includes("right") - +held.includes("left"));
    return { ms: 20, sound: os.passTime(state.bbc, 2), events: state.sunkTicks === 1 ? [state.score] : [] };
  },

  notes: ({ isUnderWay }) => [
    { text: isUnderWay ? "Miss the white rocks and the banks." : "Steer left or right to set off." },
  ],

  createPainter() {
    const display = os.createBitmapDisplay();
    return ({ bbc }) => display(bbc.screen);
  },
};

export default game;
