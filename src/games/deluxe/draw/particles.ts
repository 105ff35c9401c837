// Each particle's place follows from its age, so there is nothing to keep, and rewinding takes them back too.
import type { Drawing, Sprite } from "../../../core/vector-frame.ts";
import type { Cue } from "../state.ts";
import { HEIGHT, type Instant, pointOf } from "./instant.ts";
import { CREAM, INK, noise, oval, shaded, sprite, star, times, wave, YOLK } from "./shapes.ts";
import type { World } from "./world.ts";

export const sparkle = sprite("sparkle", [-4, -4, 8, 8], (pen, colour: string) =>
  pen.fill(star(0, 0, 3.6, 4, 0.3), colour),
);

export const dizzyStar = sprite("star", [-3, -3, 6, 6], (pen) => {
  pen.stroke(star(0, 0, 2.2), INK, 0.7);
  pen.fill(star(0, 0, 2.2), YOLK);
});

const puff = sprite("puff", [-3, -3, 6, 6], (pen, colour: string) => shaded(pen, oval(0, 0, 2.6), colour, 0.6));
const grain = sprite("grain", [-2, -1, 4, 2], (pen) => shaded(pen, oval(0, 0, 1.3, 0.8), YOLK, 0.3));
const feather = sprite("feather", [-4, -2, 8, 4], (pen) => shaded(pen, "M-3.6 0Q1-3 3.6 0Q1 2-3.6 0z", "#ff6fb5", 0.6));

type Burst = readonly [drawing: Drawing, count: number, reach: number, drop: number, ticks: number];

const BURSTS: Readonly<Partial<Record<Cue["kind"], Burst>>> = {
  egg: [sparkle(CREAM), 7, 15, 2, 16],
  goldenEgg: [dizzyStar(), 12, 30, 12, 30],
  key: [sparkle(YOLK), 12, 26, 0, 30],
  seed: [grain(), 8, 12, 14, 18],
  peck: [grain(), 4, 8, 6, 14],
  step: [puff(CREAM), 1, 1, -3, 8],
  jump: [puff(CREAM), 2, 5, -2, 9],
  land: [puff(CREAM), 4, 8, -2, 10],
  cageOpens: [feather(), 10, 34, 24, 44],
  snowballStarts: [puff("#e4f4ff"), 3, 7, 0, 12],
  snowballBursts: [puff("#e4f4ff"), 8, 14, 8, 16],
};

export const bursts = ({ state, time }: Instant): Sprite[] =>
  state.cues.flatMap((cue) => {
    const burst = BURSTS[cue.kind];
    if (!burst) return [];
    const [drawing, count, reach, drop, ticks] = burst;
    const age = (time - cue.tick) / ticks;
    const { x, y } = pointOf(cue.x, cue.y);
    return times(age < 1 ? count : 0, (at) => {
      const angle = at / count + noise(cue.tick);
      const out = reach * (1 - (1 - age) ** 3) * (0.6 + noise(at) * 0.4);
      // Dust keeps to the ground.
      const rise = drop < 0 ? 0.15 : 1;
      return {
        drawing,
        x: x + wave(angle) * out,
        y: y + wave(angle + 0.25) * out * rise + drop * age * age,
        turn: age * 3 + at,
        scale: (1 - age * age) * (drop < 0 ? 0.6 : 1),
        opacity: drop < 0 ? 0.7 : 1,
      };
    });
  });

const wrapped = (value: number, span: number): number => ((value % span) + span) % span;

export const motes = ({ mote, fall }: World, time: number): Sprite[] =>
  times(fall > 0.3 ? 22 : 10, (at) => ({
    drawing: mote,
    x: wrapped(noise(at) * 460 + time * 0.1 + wave(time / 150 + noise(at)) * 7, 460) - 70,
    y: wrapped(noise(at + 30) * HEIGHT + time * fall * (0.7 + noise(at + 9)), HEIGHT + 10) - 5,
    turn: wave(time / 110 + at / 7),
  }));
