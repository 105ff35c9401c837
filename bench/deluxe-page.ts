// What bench/deluxe.ts runs in Chromium: Deluxe's ticks, painter and easel, filling the window.
import { createEasel } from "../src/browser/easel.ts";
import { parseRun } from "../src/core/index.ts";
import { createDeluxePainter } from "../src/games/deluxe/art/painter.ts";
import { KEYS, PLAY_BUTTONS } from "../src/games/deluxe/buttons.ts";
import { readLevels } from "../src/games/deluxe/levels/all.ts";
import { PROGRESS } from "../src/games/deluxe/progress.ts";
import { advanceScene } from "../src/games/deluxe/scenes/advance.ts";
import { beginAttempt } from "../src/games/deluxe/setups.ts";
import { TICK_MS } from "../src/games/egg/rules/turn.ts";

const FRAME_MS = 1000 / 60;
const FIDGETS = parseRun("8:right 20:jump 8:left 20:jump", PLAY_BUTTONS);

/** Opens a level on Hard with the big bird loose. The function that it gives plays on for some frames at 60 Hz. */
export function open(id: string, effects: boolean): (frames: number) => Promise<void> {
  const levels = readLevels().map((level) => ({ ...level, wakesAt: Number.POSITIVE_INFINITY }));
  const state = beginAttempt(levels, PROGRESS.fresh(), { id, difficulty: "hard" });
  const view = { switches: { effects, flashing: true }, keyNames: KEYS };
  const easel = createEasel(document.body);
  const paint = createDeluxePainter();
  let ms = 0;

  function frame(): void {
    ms += FRAME_MS;
    // He is given back the lives that he loses, so that play never ends.
    state.attempt.purse.lives = 3;
    while (state.ticks * TICK_MS < ms)
      advanceScene({ state, levels, input: FIDGETS[state.ticks % FIDGETS.length], events: [] });
    easel.show(paint(state, view, 1 + ms / TICK_MS - state.ticks));
  }

  return async (frames) => {
    for (let left = frames; left > 0; left--) await new Promise((done) => requestAnimationFrame(() => done(frame())));
  };
}
