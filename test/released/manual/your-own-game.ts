import { BEST_SCORE, type Game } from "bedroom-arcade/core";
import * as zx from "bedroom-arcade/spectrum";

export const title = "Catch";

type State = { cup: number; x: number; y: number; score: number; best: number; seed: number };

const game: Game<State, "left" | "right" | "dash", { best: number }, number> = {
  id: "catch",
  keys: { left: ["ArrowLeft"], right: ["ArrowRight"], dash: ["Space"] },
  thumbs: { diagonals: false, actions: [{ label: "Dash", button: "dash" }] },
  switches: {},
  chip: zx.createBeeper,
  save: BEST_SCORE,
  start: ({ best }, seed) => ({ cup: 15, x: 15, y: 1, score: 0, best, seed }),

  tick(state, { held }) {
    const step = (+held.includes("right") - +held.includes("left")) * (held.includes("dash") ? 0.7 : 0.3);
    state.cup = Math.min(Math.max(state.cup + step, 1), 30);
    state.y += 0.15 + state.score / 100;
    if (state.y < 23) return { ms: zx.FRAME_MS, sound: [], events: [] };

    const caught = Math.abs(state.x - state.cup) < 2;
    state.score = caught ? state.score + 1 : 0;
    state.best = Math.max(state.best, state.score);
    [state.x, state.y] = [Math.floor(32 * zx.rnd(state)), 1];
    return { ms: zx.FRAME_MS, sound: zx.beep(0, 0.1, caught ? 12 : -12), events: [state.score] };
  },

  createPainter() {
    const [screen, display] = [zx.createScreen(), zx.createDisplay()];
    return ({ cup, x, y, score, best }) => {
      zx.clear(screen, zx.attribute(zx.WHITE));
      zx.print(screen, 0, 0, `Score ${score}  Best ${best}`, zx.attribute(zx.WHITE));
      zx.print(screen, x, Math.floor(y), "*", zx.attribute(zx.YELLOW));
      zx.print(screen, Math.round(cup) - 1, 23, "\\_/", zx.attribute(zx.CYAN));
      return display(screen, 0);
    };
  },
};

export default game;
