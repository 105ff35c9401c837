// Roots, powers, logarithms and angles. They are built from one another as BASIC's are, since that is where most of its
// error comes from. The series at the bottom are the host's, so a result may differ from the real one in its last digit.
import { fail } from "../errors.ts";
import { add, divide, exponentOf, multiply, round, twoTo } from "./real.ts";

export const PI = round(Math.PI);
const HALF_PI = PI / 2;

/** Half of pi in two parts, so that a multiple of it can be taken from an angle with little loss. */
const HALF_PI_HIGH = 1.57080078125;
const HALF_PI_LOW = HALF_PI - HALF_PI_HIGH + 34207 * 2 ** -49;

// BASIC's own values, as it gives them, are each one unit out in their last place.
const E = round(Math.E) - 2 ** -30;
const LOG_E = round(Math.LOG10E) + 2 ** -33;
const RADIANS_IN_DEGREE = round(Math.PI / 180) - 2 ** -37;

/** Newton's method, from a guess that has half the exponent. */
export function squareRoot(x: number): number {
  if (x <= 0) return x < 0 ? fail("-ve root") : 0;
  let root = x * twoTo(-(exponentOf(x) >> 1));
  for (let count = 0; count < 5; count++) root = add(root, divide(x, root)) / 2;
  return root;
}

export function naturalLog(x: number): number {
  if (x <= 0) fail("Log range");
  const doublings = exponentOf(x * Math.SQRT1_2);
  return add(multiply(doublings, round(Math.LN2)), round(Math.log(x * twoTo(-doublings))));
}

export const commonLog = (x: number): number => multiply(naturalLog(x), LOG_E);

function wholePower(x: number, power: number): number {
  const factor = power < 0 ? divide(1, x) : x;
  let product = 1;
  for (let count = Math.abs(power); count > 0; count--) product = multiply(product, factor);
  return product;
}

export function exponential(x: number): number {
  if (Math.abs(x) >= 89.5) return x < 0 ? 0 : fail("Exp range");
  const whole = Math.trunc(x);
  return multiply(wholePower(E, whole), round(Math.exp(x - whole)));
}

/** Powers smaller than this are found by repeated multiplying, apart from their fractions. */
export const SMALL_POWER = 64;

export function power(x: number, y: number): number {
  const whole = Math.abs(y) < SMALL_POWER ? Math.trunc(y) : 0;
  const product = wholePower(x, whole);
  return whole === y ? product : multiply(exponential(multiply(naturalLog(x), y - whole)), product);
}

/** The sine of an angle and so many more right angles. */
function sineAfter(x: number, rightAngles: number): number {
  if (Math.abs(x) >= 2 ** 23) fail("Accuracy lost");
  const turns = Math.sign(x) * Math.round(Math.abs(divide(x, HALF_PI)));
  const rest = add(add(x, multiply(turns, -HALF_PI_HIGH)), multiply(turns, -HALF_PI_LOW));
  const quadrant = turns + rightAngles;
  const sine = rest && multiply(rest, round(Math.sin(rest) / rest));
  const size = quadrant & 1 ? squareRoot(add(1, -multiply(sine, sine))) : sine;
  return quadrant & 2 ? 0 - size : size;
}

export const sine = (x: number): number => sineAfter(x, 0);
export const cosine = (x: number): number => sineAfter(x, 1);
export const tangent = (x: number): number => divide(sine(x), cosine(x));

const fromRightAngle = (angle: number): number => add(add(HALF_PI_HIGH, -angle), HALF_PI_LOW);

export function arcTangent(x: number): number {
  if (x < 0) return -arcTangent(-x);
  return x < 1 ? round(Math.atan(x)) : fromRightAngle(round(Math.atan(divide(1, x))));
}

export function arcSine(x: number): number {
  const adjacent = squareRoot(add(1, -multiply(x, x)));
  return adjacent ? arcTangent(divide(x, adjacent)) : Math.sign(x) * HALF_PI;
}

export const arcCosine = (x: number): number => fromRightAngle(arcSine(x));

export const degrees = (x: number): number => multiply(x, round(180 / Math.PI));
export const radians = (x: number): number => multiply(x, RADIANS_IN_DEGREE);
