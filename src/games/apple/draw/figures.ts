// All that moves on a sheet.
import {
  attributeOffset,
  BRIGHT,
  CYAN,
  drawSprite,
  MAGENTA,
  plot,
  print,
  RED,
  type Screen,
  type Sprite,
  WHITE,
  YELLOW,
} from "../../../machines/spectrum/index.ts";
import {
  APPLE,
  APPLE_PIECES,
  BOX,
  CHIP,
  HARRY,
  HEN,
  NEST,
  OUTLINE,
  PECKING_HEN,
  PIP,
  upsideDown,
} from "../content/sprites.ts";
import { LOOK } from "../content/tiles.ts";
import type { Field, Spark } from "../field.ts";
import { loadOf } from "../rules/carry.ts";
import { support } from "../rules/contact.ts";
import {
  ahead,
  CELL,
  COLUMNS,
  cellAt,
  LADDER,
  nearestBoundary,
  type Place,
  SIZE,
  STEP_X,
  STEP_Y,
} from "../rules/grid.ts";
import { isGrounded } from "../rules/motion.ts";
import { RETURN_TICKS } from "../rules/tuning.ts";
import type { Hen, Thing, World } from "../rules/world.ts";
import { TOP_ROWS } from "./scenery.ts";

const TOP = TOP_ROWS * CELL;
/** A load is drawn this much lower than it is. */
const SAG_PIXELS = 2;
const FLYING_TICKS = 20;
const CRUMB_TICKS = 10;

/** Harry, a hen, or a solid apple or box. */
export interface Figure extends Place {
  readonly sprite: Sprite;
  readonly colours: number;
}

interface Stage {
  readonly screen: Screen;
  readonly world: World;
}

/** Inks the open cells under a square. Walls and stuff keep their colours, and lend them to what flies over. */
function tint({ screen, world }: Stage, { x, y }: Place, size: number, colours: number): void {
  for (let row = y >> 3; row * CELL < y + size; row++) {
    for (let column = x >> 3; column * CELL < x + size; column++) {
      if (!(cellAt(world.cells, column, row) & ~LADDER))
        screen.memory[attributeOffset(column, TOP_ROWS + row)] = colours;
    }
  }
}

function stamp(stage: Stage, sprite: Sprite, place: Place, colours: number): void {
  if (place.y < 0) return;
  drawSprite(stage.screen, sprite, place.x, TOP + place.y);
  tint(stage, place, sprite.width, colours);
}

/** Lights up the wall or stuff behind a flying piece, which would otherwise be lost in it. */
function glow({ screen, world }: Stage, { x, y }: Place): void {
  const column = (x + 2) >> 3;
  const row = (y + 2) >> 3;
  if (row >= 0 && column >= 0 && column < COLUMNS && cellAt(world.cells, column, row) & ~LADDER) {
    screen.memory[attributeOffset(column, TOP_ROWS + row)] |= WHITE | BRIGHT;
  }
}

/** Sixteen pieces, `spread` pixels further apart than they belong, and `fallen` pixels lower. */
function scatter(stage: Stage, { x, y }: Place, spread: number, fallen: number, colours: number, only?: Sprite): void {
  APPLE_PIECES.forEach((piece, index) => {
    const right = (index & 3) - 1.5;
    const down = (index >> 2) - 1.5;
    const flown = (spread * (index % 3 ? 1 : 0.7)) / Math.hypot(right, down);
    const place = { x: Math.round(x + 6 + right * (4 + flown)), y: Math.round(y + 6 + down * (4 + flown) + fallen) };
    stamp(stage, only ?? piece, place, colours);
    glow(stage, place);
  });
}

function drawSpark(stage: Stage, spark: Spark): void {
  const { kind, ticks } = spark;
  if (kind === "dig" && ticks < CRUMB_TICKS) {
    const [, , , stuffInk] = LOOK[stage.world.sheet.look];
    const { x, y } = ahead(spark, stage.world.harry.facing, CELL + 2);
    for (let crumb = 0; crumb < 8; crumb++) {
      const place = {
        x: x + ((crumb * 7 + ticks * (crumb % 3)) & 15),
        y: y + ((crumb * 5 + ((ticks * ticks) >> 3)) & 15),
      };
      plot(stage.screen, place.x, TOP + place.y);
      tint(stage, place, 1, stuffInk);
    }
  }
  if (ticks >= FLYING_TICKS) return;
  const arc = (ticks * (ticks - 10)) / 8;
  if (kind === "explode") scatter(stage, spark, ticks * 1.5, 0, (ticks & 4 ? YELLOW : RED) | BRIGHT);
  if (kind === "burst") scatter(stage, spark, ticks, arc, RED | BRIGHT);
  if (kind === "squash") scatter(stage, spark, ticks, arc / 2, WHITE | BRIGHT, CHIP);
  // What goes through a gate is drawn into it.
  if ((kind === "gate" || kind === "sentHome") && ticks < 6) scatter(stage, spark, -ticks * 1.5, 0, WHITE | BRIGHT);
}

/** Where a spark's points are printed, over everything else, if they are. */
export function labelOf({ kind, x, y, points, ticks }: Spark): [column: number, row: number, text: string] | undefined {
  if (!points || kind === "out" || kind === "super" || ticks < 6) return undefined;
  const text = `${points}`;
  const column = Math.max(1, Math.min(COLUMNS - 1 - text.length, x >> 3));
  return [column, TOP_ROWS + Math.max(1, (y >> 3) - (ticks >> 4)), text];
}

function harrySprite({ world, scene, ticks }: Field): Sprite {
  const { x, y, facing, doing, digging, kickTicks } = world.harry;
  const loaded = loadOf(world) ? 1 : 0;
  const side = facing === "left" ? 1 : 0;
  const beat = ((x + y) >> 2) & 1;
  if (scene === "caught") return ticks & 8 ? HARRY.climb[1][0] : upsideDown(HARRY.climb[1][0]);
  if (kickTicks) return HARRY.kick[loaded][side];
  if (STEP_Y[facing]) return HARRY.climb[loaded][beat];
  const moving = beat ? "pass" : digging ? "dig" : "stride";
  const pose = doing === "standing" ? "stand" : doing === "pushing" ? (beat && x % CELL ? "shove" : "push") : moving;
  return HARRY[pose][loaded][side];
}

function henSprite({ x, y, facing, digging, dazedTicks, pecks }: Hen, ticks: number): Sprite {
  const side = +(STEP_X[facing] < 0);
  const poses = pecks ? PECKING_HEN : HEN;
  if (dazedTicks) return upsideDown(poses.strut[(dazedTicks >> (dazedTicks < 50 ? 2 : 4)) & 1]);
  const beat = digging ? ticks & 4 : (x + y) & 4;
  return poses[beat ? "step" : "strut"][side];
}

function thingSprite(world: World, thing: Thing, ticks: number): Sprite {
  const frames = thing.isApple ? APPLE : BOX;
  if (thing.ticks) return frames[(thing.ticks >> 1) & 3];
  // One that is only just on its ledge rocks slowly.
  const rocks = !thing.carried && !thing.speedY && !isGrounded(world, thing);
  return frames[rocks && support(world, thing) === SIZE / 2 ? (ticks >> 3) & 3 : 0];
}

const figureOf = (sprite: Sprite, { x, y }: Place, colours: number): Figure => ({ x, y, sprite, colours });

const whereItIs = (mover: Place): Place => mover;

/** From the back to the front. `placeOf` says where to draw each one. */
export function figuresOf(field: Field, placeOf = whereItIs): Figure[] {
  const { world, ticks, scene } = field;
  const figures: Figure[] = [];
  for (const hen of world.hens) {
    const colours = hen.dazedTicks ? CYAN : hen.pecks ? MAGENTA | BRIGHT : WHITE | BRIGHT;
    figures.push(figureOf(henSprite(hen, ticks), placeOf(hen), colours));
  }
  const harry =
    scene === "cleared" ? ahead(placeOf(world.harry), world.harry.facing, Math.min(ticks, SIZE)) : placeOf(world.harry);
  figures.push(figureOf(harrySprite(field), harry, YELLOW | BRIGHT));
  for (const thing of world.things) {
    if (thing.form !== "solid") continue;
    const place = thing.carried ? ahead(placeOf(thing), "down", SAG_PIXELS) : placeOf(thing);
    figures.push(figureOf(thingSprite(world, thing, ticks), place, (thing.isApple ? RED : CYAN) | BRIGHT));
  }
  return figures;
}

export function drawFigures(screen: Screen, field: Field, figures: readonly Figure[] = figuresOf(field)): void {
  const { world, ticks, sparks } = field;
  const stage = { screen, world };
  if (world.nest) stamp(stage, NEST, world.nest, YELLOW);
  for (const spark of sparks) drawSpark(stage, spark);
  for (const thing of world.things) {
    const { form, x, y } = thing;
    if (form === "pip") stamp(stage, PIP, { x: x + 4, y: y + 4 }, ticks & 16 ? RED : WHITE);
    if (form === "returning")
      scatter(stage, thing, (RETURN_TICKS - thing.ticks) / 3, 0, (ticks & 4 ? WHITE : RED) | BRIGHT);
    if (form === "outline") stamp(stage, OUTLINE, thing, RED | BRIGHT);
  }
  for (const figure of figures) stamp(stage, figure.sprite, figure, figure.colours);
  // Where two share a cell, it goes to the one that fills more of it.
  for (const figure of figures) tint(stage, nearestBoundary(figure), SIZE, figure.colours);
  for (const spark of sparks) {
    const label = labelOf(spark);
    if (label) print(screen, ...label, WHITE | BRIGHT);
  }
}
