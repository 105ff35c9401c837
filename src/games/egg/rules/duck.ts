import type { Harry } from "./harry.ts";

export interface Duck {
  x: number;
  y: number;
  vx: number;
  vy: number;
  facing: "left" | "right";
  frame: number;
}

const TOP_SPEED = 5;
const LOWEST = 40;
const RIGHT_EDGE = 143;

export const createDuck = (): Duck => ({ x: 4, y: 204, vx: 0, vy: 0, facing: "right", frame: 0 });

const accelerate = (speed: number, forwards: boolean): number =>
  forwards ? Math.min(TOP_SPEED, speed + 1) : Math.max(-TOP_SPEED, speed - 1);

/** It flies through everything, and its momentum makes it overshoot. */
export function chase(duck: Duck, harry: Harry): void {
  const rightwards = duck.x + 4 < harry.x;
  duck.facing = rightwards ? "right" : "left";
  duck.vx = accelerate(duck.vx, rightwards);
  duck.vy = accelerate(duck.vy, duck.y <= harry.y + 4);
  if (duck.y + duck.vy < LOWEST) duck.vy = -duck.vy;
  if (duck.x + duck.vx < 0 || duck.x + duck.vx > RIGHT_EDGE) duck.vx = -duck.vx;
  duck.x += duck.vx;
  duck.y += duck.vy;
}

export const duckTouches = (duck: Duck, { x, y }: Harry): boolean =>
  duck.x - x >= -9 && duck.x - x <= 1 && duck.y - y >= -9 && duck.y - y <= 19;
