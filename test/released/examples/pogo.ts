// Pogo, for the ZX Spectrum. The state is a few numbers, and the painter draws the whole screen from it.
import { BEST_SCORE, type Game, type SoundWrite } from "bedroom-arcade/core";
import * as zx from "bedroom-arcade/spectrum";

export const title = "Pogo";

const [RIDER, PLANK, CLOUD, SPRING] = zx.parseSprites(`
  ..####.. ######## .###.##. ########
  .#o##o#. #.#..#.# #...#..# .#....#.
  .######. ######## .###.##. ..####..
  ..#oo#.. ........ ........ .#....#.
  #.####.#
  ########
  ..####..
  .##..##.
  .######.
  ...##...
  ...##...
  ...##...`);
const LOOKS = { plank: [PLANK, zx.GREEN], cloud: [CLOUD, zx.WHITE], spring: [SPRING, zx.MAGENTA] } as const;
const KINDS = ["spring", "plank", "plank", "plank", "plank", "plank", "cloud", "cloud", "cloud", "cloud"] as const;

/** Heights are in pixels above the ground, and widths in cells. */
type Ledge = { kind: keyof typeof LOOKS; x: number; y: number; cells: number; drift: number };

const GROUND: Ledge = { kind: "plank", x: 0, y: 8, cells: 32, drift: 0 };
const newClimb = () => ({ x: 124, y: 8, dx: 0, dy: 0, view: 0, built: 8, fallenTicks: 0, ledges: [{ ...GROUND }] });
type State = ReturnType<typeof newClimb> & { seed: number; best: number };

const scoreOf = ({ view }: State): number => Math.floor(view / 8);

/** Higher up, the ledges are shorter, further apart and less to be trusted. */
function build(state: State): void {
  const hard = Math.min(state.built / 4000, 1);
  const cells = 6 - Math.floor(3 * hard);
  state.built += 24 + Math.floor(zx.rnd(state) * (8 + 24 * hard));
  const kind = KINDS[Math.floor(zx.rnd(state) * (6 + 4 * hard))];
  const drift = zx.rnd(state) < hard ? 0.5 + hard / 2 : 0;
  state.ledges.push({ kind, x: 8 * Math.floor(zx.rnd(state) * (33 - cells)), y: state.built, cells, drift });
}

function bounce(state: State, steer: number): SoundWrite[] {
  const { y: before } = state;
  state.dx = 0.88 * state.dx + 0.45 * steer;
  state.dy -= 0.16;
  state.x = ((state.x + state.dx + 260) % 256) - 4;
  state.y += state.dy;
  state.view = Math.max(state.view, Math.floor(state.y) - 110);
  while (state.built < state.view + 192) build(state);
  for (const ledge of state.ledges) {
    ledge.x += ledge.drift;
    if (ledge.x < 0 || ledge.x + 8 * ledge.cells > 256) ledge.drift *= -1;
  }
  const hit = state.ledges.find(
    ({ x, y, cells }) => before >= y && state.y < y && state.x + 8 > x && state.x < x + 8 * cells,
  );
  // A cloud bears one bounce.
  state.ledges = state.ledges.filter((ledge) => ledge.y > state.view && (ledge !== hit || ledge.kind !== "cloud"));
  if (!hit) return [];
  [state.y, state.dy] = [hit.y, hit.kind === "spring" ? 8 : 4.8];
  const notes = hit.kind === "spring" ? [12, 16, 19, 24, 28] : hit.kind === "cloud" ? [19, 7] : [0, 7];
  return notes.flatMap((pitch, at) => zx.beep(25 * at, 0.025, pitch));
}

function draw(screen: zx.Screen, state: State): void {
  const sky = [zx.BLUE, zx.BLACK, zx.RED, zx.BLACK][Math.floor(state.view / 1200) % 4];
  const paint = (sprite: zx.Sprite, x: number, height: number, ink: number): void => {
    const y = Math.floor(192 + state.view - height);
    const [across, down] = [((x + 7) >> 3) - (x >> 3) + 1, ((y + sprite.height - 1) >> 3) - (y >> 3) + 1];
    zx.drawSprite(screen, sprite, x, y);
    zx.colourCells(screen, x >> 3, y >> 3, across, down, zx.attribute(ink, sky, zx.BRIGHT));
  };
  zx.clear(screen, zx.attribute(zx.WHITE, sky, zx.BRIGHT));
  for (let star = 1; star < 40; star++)
    zx.plot(screen, (star * star * 29) % 256, (star * 53 + (state.view >> 2)) % 192);
  for (const { kind, x, y, cells } of state.ledges) {
    for (let cell = 0; cell < cells; cell++) paint(LOOKS[kind][0], x + 8 * cell, y, LOOKS[kind][1]);
  }
  paint(RIDER, state.x, state.y + RIDER.height, zx.YELLOW);
  zx.print(screen, 0, 0, `${scoreOf(state)} m`.padEnd(16) + `Best ${state.best} m`.padStart(16), zx.attribute(zx.CYAN));
  if (state.fallenTicks) zx.print(screen, 7, 11, " Ouch! Try again? ", zx.attribute(zx.BLACK, zx.YELLOW, zx.BRIGHT));
}

const game: Game<State, "left" | "right" | "go", { best: number }, number> = {
  id: "pogo",
  keys: { left: ["ArrowLeft", "KeyA"], right: ["ArrowRight", "KeyD"], go: ["Space", "Enter"] },
  thumbs: { diagonals: false, actions: [{ label: "Go", button: "go" }] },
  switches: {},
  chip: zx.createBeeper,
  save: BEST_SCORE,
  start: ({ best }, seed) => ({ ...newClimb(), seed, best }),
  notes: () => [{ text: "Steer left and right, and climb. The sides wrap round." }],

  tick(state, { held, pressed }) {
    const sound = state.fallenTicks ? [] : bounce(state, +held.includes("right") - +held.includes("left"));
    if (state.y < state.view - 16) state.fallenTicks++;
    if (state.fallenTicks) state.best = Math.max(state.best, scoreOf(state));
    if (state.fallenTicks && state.fallenTicks < 30) sound.push(...zx.beep(0, 0.015, 24 - state.fallenTicks));
    if (state.fallenTicks > 30 && pressed.length) Object.assign(state, newClimb());
    return { ms: zx.FRAME_MS, sound, events: state.fallenTicks === 1 ? [scoreOf(state)] : [] };
  },

  createPainter() {
    const [screen, display] = [zx.createScreen(), zx.createDisplay()];
    return (state) => {
      draw(screen, state);
      return display(screen, 0);
    };
  },
};

export default game;
