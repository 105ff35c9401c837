// Chooses each character's pose, and puts it where the rules have it.
import { clamp } from "../../../core/clamp.ts";
import type { Sprite } from "../../../core/vector-frame.ts";
import type { Harry } from "../../egg/rules/harry.ts";
import type { Hen } from "../../egg/rules/hens.ts";
import { DYING_TICKS, type Glide } from "../state.ts";
import { BIG_BIRD_FRAMES, bigBird, cage } from "./big-bird.ts";
import { HARRY_FRAMES, type HarryAction, harry, hat } from "./harry.ts";
import { frameOf, HEIGHT, type Instant, type Point, pointOf } from "./instant.ts";
import { OSTRICH_FRAMES, ostrich } from "./ostrich.ts";
import { dizzyStar } from "./particles.ts";
import { times, wave } from "./shapes.ts";
import { shadow } from "./things.ts";

/** A point `right` and `down` from the top left of a thing that is gliding. */
export const glidePoint = ({ fromX, fromY, x, y }: Glide, progress: number, right: number, down: number): Point =>
  pointOf(fromX + (x - fromX) * progress + right, fromY + (y - fromY) * progress - down);

export const harryAt = (action: HarryAction, phase: number, { x, y }: Point, stretch = 1): Sprite => ({
  drawing: harry(action, frameOf(phase, HARRY_FRAMES)),
  x,
  y,
  stretch,
});

export const cheering = (time: number, { x, y }: Point): Sprite =>
  harryAt("cheer", time / 18, { x, y: y - Math.abs(wave(time / 36)) * 5 });

/** He is knocked out of his hat, and tumbles off the picture while it floats down. */
function dying(age: number, { x, y }: Point, stretch: number): Sprite[] {
  const flight = Math.max(0, age - 7);
  const top = y - flight * 4 + flight * flight * 0.3;
  const share = age / DYING_TICKS;
  return [
    { ...harryAt("hurt", age / 8, { x: x - flight * 0.4 * stretch, y: top }, stretch), turn: -flight * 0.05 * stretch },
    {
      drawing: hat(),
      x: x + wave(share * 1.5) * 5,
      y: y - 16 - wave(share * 0.42) * 22,
      turn: wave(share * 1.5) * -0.5,
    },
    ...times(3, (at) => ({
      drawing: dizzyStar(),
      x: x + wave(age / 16 + at / 3) * 8,
      y: top - 19 + wave(age / 16 + at / 3 + 0.25) * 2,
    })),
  ];
}

const stretchOf = ({ facing }: Harry): number => (facing === "left" ? -1 : 1);

export function harryInPlay(pose: Harry, feet: Point, { state: { scene }, progress, time }: Instant): Sprite {
  const { state, dx, airtime } = pose;
  const stretch = stretchOf(pose);
  if (state === "climb") return harryAt("climb", feet.y / 20, feet);
  if (state === "jump") return harryAt("jump", clamp((airtime + progress) / 22, 0, 0.99), feet, stretch);
  if (state === "fall") return harryAt("fall", time / 7, feet, stretch);
  const walks = dx !== 0 && scene.name === "play";
  return harryAt(walks ? "walk" : "stand", walks ? (feet.x * stretch) / 24 : time / 80, feet, stretch);
}

export function harrySprites(instant: Instant): Sprite[] {
  const { scene, attempt } = instant.state;
  const pose = attempt.turn.harry;
  const feet = glidePoint(attempt.glides.harry, instant.progress, 4, 16);
  if (scene.name === "dying") return dying(instant.age, feet, stretchOf(pose));
  if (scene.name === "failed") return [];
  if (scene.name === "cleared") return [cheering(instant.age, feet)];
  const isStanding = pose.state === "walk" || pose.state === "lift";
  return [...(isStanding ? [{ drawing: shadow(), ...feet }] : []), harryInPlay(pose, feet, instant)];
}

const MEAL: readonly Hen["step"][] = ["bend", "peck", "rise"];

export function ostrichSprites({ state: { attempt, scene }, progress }: Instant): Sprite[] {
  const { hens, henSlot, round } = attempt.turn;
  return hens.flatMap(({ direction, step }, at) => {
    const glide = attempt.glides.ostriches[at];
    const feet = glidePoint(glide, progress, 4, 20);
    // Her picture moves a little before she does, so it knows better which way she is going.
    const across = Math.sign(glide.x - glide.fromX);
    if (!across && (glide.y !== glide.fromY || direction === "up" || direction === "down"))
      return [{ drawing: ostrich("climb", frameOf(feet.y / 8, OSTRICH_FRAMES)), ...feet }];
    const stretch = across || (direction === "left" ? -1 : 1);
    const slots = ((at - henSlot + round.henSlots) % round.henSlots) + (scene.name === "play" ? progress * 0.75 : 0);
    const drawing = MEAL.includes(step)
      ? ostrich("peck", frameOf((MEAL.indexOf(step) + slots / round.henSlots) / MEAL.length, OSTRICH_FRAMES))
      : ostrich("strut", frameOf((feet.x * stretch) / 16, OSTRICH_FRAMES));
    return [
      { drawing: shadow(), ...feet },
      { drawing, ...feet, stretch },
    ];
  });
}

const CAGE = { x: 24, y: HEIGHT - 192 };

export function bigBirdSprites({ state: { attempt, scene }, progress, time }: Instant): Sprite[] {
  const { round, duck } = attempt.turn;
  const bars = { drawing: cage(round.duckIsLoose, 10), ...CAGE };
  const action = round.duckIsLoose ? "fly" : scene.name === "cleared" ? "dazed" : "perch";
  const bird = {
    drawing: bigBird(action, frameOf(time / (action === "fly" ? 16 : 64), BIG_BIRD_FRAMES)),
    ...glidePoint(attempt.glides.bigBird, progress, 8, 12),
    stretch: duck.facing === "left" ? -1 : 1,
  };
  return round.duckIsLoose ? [bars, bird] : [bird, bars];
}

/** Goes through the poses out of sight, one in each frame, so that the vector canvas has them ready when play begins. */
export function offscreenPose({ age }: Instant): Sprite {
  const poses = [
    ...(["walk", "jump", "climb"] as const).flatMap((action) => times(HARRY_FRAMES, (frame) => harry(action, frame))),
    ...(["strut", "climb", "peck"] as const).flatMap((action) =>
      times(OSTRICH_FRAMES, (frame) => ostrich(action, frame)),
    ),
  ];
  return { drawing: poses[Math.floor(age * 1.8) % poses.length], y: -HEIGHT };
}
