import type { Demo } from "../core/demo.ts";
import type { View } from "../core/index.ts";
import { type Devices, EIGHT_BIT } from "./devices.ts";
import { createPacer } from "./pacer.ts";
import { prefersReducedMotion } from "./storage/settings.ts";

/**
 * Shows a game playing by itself, silently and over and over, and returns a function that removes it. It runs only
 * while it is in sight, and is a still picture for a player who has asked for less motion.
 */
export function attract<State, Button extends string, Frame>(
  { game, start, inputs }: Demo<State, Button, Frame>,
  stage: HTMLElement,
  view: View<Button>,
  createMonitor = (EIGHT_BIT as Devices<Frame, unknown>).createMonitor,
): () => void {
  const paint = game.createPainter();
  const monitor = createMonitor(stage);
  let state = start();
  let next = 0;

  function tick(): number {
    if (next === inputs.length) [state, next] = [start(), 0];
    return game.tick(state, inputs[next++]).ms;
  }

  const draw = (): void => monitor.show(paint(state, view));
  const pacer = createPacer(tick, draw);
  const sight = new IntersectionObserver((entries) => (entries.at(-1)?.isIntersecting ? pacer.start() : pacer.stop()));
  if (!prefersReducedMotion()) sight.observe(stage);
  draw();

  return () => {
    sight.disconnect();
    pacer.stop();
    monitor.remove();
  };
}
