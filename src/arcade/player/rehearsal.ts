import { createDeck, type Input, parseRun, project, type Replayable, type View } from "../../core/index.ts";

const FIDGET = "16:right 8:down 12:right 6: 10:up 14:left 8:down 6:";
const TICKS = 3000;
/** Few enough to fit between two frames. */
const TICKS_AT_ONCE = 50;

/**
 * Plays a run that nobody sees, while the title is up. A browser compiles a function only after some hundreds of calls,
 * which at a game's own pace is the first quarter of a minute of play, and each tick costs more until then. Run back to
 * back, with the processor's caches warm, those calls cost far less.
 */
export function rehearse(replayable: Replayable, setup: unknown, view: View, signal: AbortSignal): void {
  const saved = replayable.game.save.fresh();
  const game = project(
    replayable,
    () => createDeck(replayable, { saved, seed: 0, opening: { setup } }),
    () => ({ speed: 1, smooth: false, effects: true }),
  );
  const [reel, paint] = [game.start(saved, 0), game.createPainter()];
  const inputs: Input[] = parseRun(FIDGET, Object.keys(game.keys));

  function playFrom(first: number): void {
    if (signal.aborted || first >= TICKS) return;
    for (let tick = first; tick < first + TICKS_AT_ONCE; tick++) {
      const input = inputs[tick % inputs.length];
      game.tick(reel, game.assist?.(reel, input, view.switches) ?? input);
      paint(reel, view);
      game.notes?.(reel, view);
    }
    setTimeout(playFrom, 0, first + TICKS_AT_ONCE);
  }

  setTimeout(playFrom, 0, 0);
}
