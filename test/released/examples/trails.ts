// Trails, for the PC. It is straight-line code, as it would have been in Turbo Pascal: `yield*` marks each wait.
import * as tp from "bedroom-arcade/pc";

export const title = "Trails";

type Rider = { x: number; y: number; way: number; colour: number };

const [RIVAL, WALL, YOU] = [2, 3, 1];
const CELL = 4;
/** Up, right, down and left: the arrows' scan codes, and a step each way. */
const ARROWS = [72, 77, 80, 75];
const DX = [0, CELL, 0, -CELL];
const DY = [-CELL, 0, CELL, 0];
const SPACE = 32;

/** How many steps are free that way, up to twelve. The screen is the only map. */
function room(pc: tp.Pc, { x, y }: Rider, way: number): number {
  let steps = 0;
  while (steps < 12 && tp.getDotColor(pc, x + DX[way] * (steps + 1), y + DY[way] * (steps + 1)) === 0) steps++;
  return steps;
}

/** Moves a rider on, and tells whether it lived. */
function ride(pc: tp.Pc, rider: Rider, steps: number): boolean {
  rider.x += DX[rider.way] * steps;
  rider.y += DY[rider.way] * steps;
  if (rider.y < 16 || tp.getDotColor(pc, rider.x, rider.y) !== 0) return false;
  tp.setFillStyle(pc, 1, rider.colour);
  tp.bar(pc, rider.x, rider.y, rider.x + CELL - 2, rider.y + CELL - 2);
  return true;
}

/** Reads keys up to one that does something, so that a held arrow's repeats cannot pile up. Gives that key. */
function* steer(pc: tp.Pc, you: Rider): tp.Waiting<number> {
  while (yield* tp.keyPressed(pc)) {
    const key = yield* tp.readKey(pc);
    const way = key === 0 ? ARROWS.indexOf(yield* tp.readKey(pc)) : -1;
    const turns = way >= 0 && way % 2 !== you.way % 2;
    if (turns) you.way = way;
    if (turns || key === SPACE) return key;
  }
  return 0;
}

/** A rival swerves at the last moment, or on a whim, and now and then not at all. */
function think(pc: tp.Pc, rival: Rider): void {
  if (room(pc, rival, rival.way) > 0 ? tp.random(pc, 14) > 0 : tp.random(pc, 8) === 0) return;
  const [left, right] = [(rival.way + 3) % 4, (rival.way + 1) % 4];
  const way = room(pc, rival, left) + tp.random(pc, 2) > room(pc, rival, right) ? left : right;
  if (room(pc, rival, way) > 0) rival.way = way;
}

/** A crash blows a hole in the trails round it. */
function* explode(pc: tp.Pc, { x, y }: Rider): tp.Waiting {
  tp.setViewPort(pc, CELL, 16, 315, 195, true);
  for (const colour of [WALL, 0]) {
    tp.setColor(pc, colour);
    tp.setFillStyle(pc, 1, colour);
    for (let radius = 2; radius <= 18; radius += 2) {
      tp.fillEllipse(pc, x - CELL, y - 16, radius, radius);
      tp.sound(pc, 60 + tp.random(pc, 900 - 40 * radius));
      yield* tp.delay(pc, 12);
    }
  }
  tp.setViewPort(pc, 0, 0, 319, 199, true);
  tp.noSound(pc);
}

function say(pc: tp.Pc, text: string): void {
  tp.gotoXY(pc, 1, 1);
  tp.write(pc, text.padEnd(40));
}

/** Plays until you or all the rivals have crashed, and tells whether you won. */
function* round(pc: tp.Pc, number: number, best: number): tp.Waiting<boolean> {
  const you = { x: 160, y: 172, way: 0, colour: YOU };
  const count = Math.min(number + 1, 9);
  let rivals = Array.from({ length: count }, (_, at) => ({
    x: 172 - 16 * count + 32 * at,
    y: 36,
    way: 2,
    colour: RIVAL,
  }));
  tp.setGraphMode(pc, tp.CGA_C1);
  for (let inset = 0; inset < CELL; inset++) tp.rectangle(pc, inset, 12 + inset, 319 - inset, 199 - inset);
  for (const rider of [you, ...rivals]) ride(pc, rider, 0);
  tp.outTextXY(pc, 150, 180, "You");
  say(pc, `Round ${number} (best ${best}). Press a key`);
  while (yield* tp.keyPressed(pc)) yield* tp.readKey(pc);
  if ((yield* tp.readKey(pc)) === 0) yield* tp.readKey(pc);
  tp.setColor(pc, 0);
  tp.outTextXY(pc, 150, 180, "You");

  for (let hops = 3; rivals.length; ) {
    say(pc, `Round ${number}   Rivals ${rivals.length}   Hops (Space) ${hops}`);
    const hop = (yield* steer(pc, you)) === SPACE && hops > 0;
    if (hop) hops--;
    if (!ride(pc, you, hop ? 4 : 1)) break;
    for (const rival of rivals) {
      think(pc, rival);
      if (ride(pc, rival, 1)) continue;
      rivals = rivals.filter((other) => other !== rival);
      yield* explode(pc, rival);
    }
    tp.sound(pc, hop ? 880 : 70 + 10 * you.way);
    yield* tp.delay(pc, Math.max(80 - 5 * number, 40));
  }
  if (rivals.length) yield* explode(pc, you);
  return rivals.length === 0;
}

function* trails(pc: tp.Pc, disk: tp.Disk): tp.Waiting {
  for (let number = 1; ; ) {
    const best = Number(disk["BEST.DAT"] ?? 0);
    const won = yield* round(pc, number, best);
    if (won && number > best) disk["BEST.DAT"] = `${number}`;
    say(pc, won ? "Last one riding!" : "You crashed.");
    for (const hz of won ? [523, 659, 784, 1047] : [196, 185, 175, 131]) {
      tp.sound(pc, hz);
      yield* tp.delay(pc, 200);
    }
    tp.noSound(pc);
    number = won ? number + 1 : 1;
  }
}

export default tp.programGame("trails", trails, { actions: { Hop: "Space" } });
