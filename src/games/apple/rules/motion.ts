// Apples and boxes on their own. They move a pixel at a time, so nothing is too fast to hit a wall.
import { barsTo, canMove, fits, freeEnd, isOnHead, restingOn, struckBy, support, thingsAt } from "./contact.ts";
import { ahead, CELL, COLUMNS, type Direction, SIZE, STEP_X, STEP_Y } from "./grid.ts";
import { burst, shift } from "./removal.ts";
import {
  BURST_PIXELS,
  FASTEST_FALL,
  FRICTION,
  GRAVITY,
  HOLING_SPEED,
  LEAST_REBOUND,
  PIXEL,
  WOBBLE_TICKS,
} from "./tuning.ts";
import { AT_REST, report, setOf, type Thing, type World } from "./world.ts";

const HALF = SIZE / 2;

/** Sends a thing off along one axis. */
export function launch(thing: Thing, direction: Direction, speed: number): void {
  // Without `| 0` a speed could be minus zero, which is not a whole number to the compiler.
  if (STEP_X[direction]) {
    thing.speedX = (STEP_X[direction] * speed) | 0;
    thing.owedX = 0;
  } else {
    thing.speedY = (STEP_Y[direction] * speed) | 0;
    thing.owedY = thing.descent = 0;
  }
  thing.carried = false;
  thing.ticks = 0;
}

/** Says whether a moving thing is stopped here. If so it passes half its speed on, or rebounds with half. */
function collides(world: World, thing: Thing, direction: Direction, speed: number): boolean {
  if (canMove(world, thing, direction)) return false;
  const struck = struckBy(world, thing, direction);
  const sent = struck && freeEnd(world, struck, direction);
  const half = speed >> 1;
  // Something that is already getting away faster is not slowed by the blow.
  if (sent && sent.speedX * STEP_X[direction] + sent.speedY * STEP_Y[direction] < half) launch(sent, direction, half);
  const rebounds = !sent && (direction !== "down" || half >= LEAST_REBOUND);
  launch(thing, direction, rebounds ? -half : 0);
  if (half >= LEAST_REBOUND) report(world, sent ? "strike" : "bounce", thing);
  return true;
}

function slide(world: World, thing: Thing): void {
  const direction = thing.speedX < 0 ? "left" : "right";
  const speed = Math.abs(thing.speedX);
  for (thing.owedX += speed; thing.owedX >= PIXEL && thing.form === "solid"; ) {
    if (collides(world, thing, direction, speed)) return;
    const wasSupported = !canMove(world, thing, "down");
    thing.owedX -= PIXEL;
    shift(world, thing, direction);
    // A hole exactly as wide as the thing is open to it for just this one pixel.
    const isOverHole =
      wasSupported && canMove(world, thing, "down") && !fits(world, thing, ahead(ahead(thing, "down"), direction));
    if (isOverHole && speed <= HOLING_SPEED) launch(thing, direction, 0);
  }
  if (!canMove(world, thing, "down")) thing.speedX = (STEP_X[direction] * Math.max(0, speed - FRICTION)) | 0;
}

/** Bursts the apples that this one is landing squarely on. */
function land(world: World, apple: Thing): void {
  if (!apple.isApple || apple.descent < BURST_PIXELS) return;
  for (const lower of thingsAt(world, ahead(apple, "down"), apple)) {
    if (lower.isApple && restingOn(apple, lower) >= BURST_PIXELS && !(apple.stackedOn & lower.bit)) burst(world, lower);
  }
}

function fly(world: World, thing: Thing): void {
  const direction = thing.speedY < 0 ? "up" : "down";
  const speed = Math.abs(thing.speedY);
  for (thing.owedY += speed; thing.owedY >= PIXEL && thing.form === "solid"; ) {
    if (direction === "down") land(world, thing);
    if (collides(world, thing, direction, speed)) return;
    thing.owedY -= PIXEL;
    thing.descent = direction === "down" ? thing.descent + 1 : 0;
    shift(world, thing, direction);
  }
  thing.speedY = Math.min(FASTEST_FALL, thing.speedY + GRAVITY);
}

/** The way that a thing can roll to be clear of its support, with room to fall there. */
function wayOff(world: World, thing: Thing): Direction | undefined {
  return (["left", "right"] as const).find((direction) => {
    for (let pixels = 1; pixels < HALF && fits(world, thing, ahead(thing, direction, pixels)); pixels++) {
      if (fits(world, thing, ahead(ahead(thing, direction, pixels), "down"))) return true;
    }
    return false;
  });
}

/** Moves a pixel toward the nearest cell boundary that has room. */
function ease(world: World, thing: Thing): void {
  const past = thing.x % CELL;
  if (!past) return;
  const ways: [Direction, number][] = [
    ["left", past],
    ["right", CELL - past],
  ];
  if (past > CELL / 2) ways.reverse();
  // A neighbour that is off its boundary too is about to make room.
  const way = ways.find(
    ([direction, pixels]) =>
      fits(world, thing, ahead(thing, direction, pixels)) ||
      struckBy(world, thing, direction)?.x === thing.x + STEP_X[direction] * SIZE,
  );
  if (way && canMove(world, thing, way[0])) shift(world, thing, way[0]);
}

/** A thing that is standing on something is picked up, tips off, or eases into place. */
function rest(world: World, thing: Thing): void {
  thing.stackedOn = setOf(thingsAt(world, ahead(thing, "down"), thing));
  if (!thing.pushed) thing.squashed = 0;
  if (isOnHead(world, thing) && !world.things.some(({ carried }) => carried)) {
    Object.assign(thing, AT_REST, { carried: true });
    report(world, "pickUp", thing);
    return;
  }
  const way = restingOn(thing, world.harry) + support(world, thing) < HALF && wayOff(world, thing);
  if (way) {
    if (++thing.ticks === 1) report(world, "tip", thing);
    if (thing.ticks > WOBBLE_TICKS) shift(world, thing, way);
  } else {
    thing.ticks = 0;
    if (!thing.pushed) ease(world, thing);
  }
}

export function isGrounded({ cells }: World, thing: Thing): boolean {
  const { x, y, speedX, speedY, descent, ticks } = thing;
  if (speedX || speedY || descent || ticks || (x | y) % CELL) return false;
  const beneath = (y + SIZE) * (COLUMNS / CELL) + x / CELL;
  return (cells[beneath] & barsTo(thing)) !== 0 && (cells[beneath + 1] & barsTo(thing)) !== 0;
}

/** One tick for a solid thing that Harry is not carrying. */
export function moveThing(world: World, thing: Thing): void {
  // Most things, on most ticks, are sitting squarely on the ground.
  if (isGrounded(world, thing)) {
    thing.stackedOn = 0;
    if (!thing.pushed) thing.squashed = 0;
    return;
  }
  if (thing.speedX) slide(world, thing);
  if (thing.form !== "solid") return;
  // A slide that has skimmed a gap is back on the ground before it has sunk a pixel.
  if (thing.speedY > 0 && !thing.descent && thing.speedX && !canMove(world, thing, "down")) launch(thing, "down", 0);
  if (thing.speedY || thing.descent || canMove(world, thing, "down")) fly(world, thing);
  else if (!thing.speedX) rest(world, thing);
}
