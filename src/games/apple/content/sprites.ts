import { createSprite, dotOf, mirrored, parseSprites, type Sprite } from "../../../machines/spectrum/index.ts";

// Harry is a head on a body. He faces right, as the hens do.
const [SIDE_HEAD, FRONT_HEAD, RAISED_ARMS, STAND, STRIDE, PASS, DIG, PUSH, KICK, CLIMB] = parseSprites(`
.....#####...... .....######..... ................
....#######..... ....########.... ................
.#############.. .##############. #..............#
................ ................ ##............##
....####.##..... ....##.##.##.... ##............##
....####.####... ...###.##.###... ##............##
....#########... ....########.... .##..........##.
.....###..#..... .....##..##..... ..##........##..

......####...... ......####...... ......####...... ......####...##. ......########.# .....####....... .##...####......
....########.... ....########.... ....########.... ....#######..### .....########### .##.#######...## .##.########....
...###.######... ..###.#######... ...###.######... ...###.######### ....#######....# ..##########..## ..############..
...###.######... .##..########.#. ...####...####.. ...####....#.### ...##########... ...############# ...###.##.###.#.
...####..####... ...##########... ...##########... ...#########.##. ..##########.... ...############. ...##########.##
....########.... ....########.... ....########.... ....########.... ..#########..... ....######...... ....########....
.....##..##..... ..####....##.#.. ......####...... ....###..##..... .###....###..... .....##......... ...####..###....
.....###.###.... ..##......####.. ......#####..... ...###...###.... ###......###.... .....####....... .........####...
`);

const [apple, box, strutting, stepping, pecking, NEST, SMALL_APPLE, PIP, ARROW, CHIP] = parseSprites(`
........#..###.. ################ .........#.#.... ................ ................ ................
.......#..####.. #..............# .........####... ..........#.#... #.#............. ................
.......#.###.... #.############.# ........##.##... ..........####.. ###............. ................
..####.#...##... #..............# ........#######. .........##.##.. ####............ ................
.######.#######. ###.########.### #.......#####... .#.......####### .#######........ ................
.##..##########. #.##.######.##.# ##.......###.#.. .##......#####.. .#########...... ................
##..############ #.###.####.###.# ####....####.... .###....####..#. .##.....###..#.. ....##....##....
##.############# #.####.##.####.# .############... .############... ..##.##.######.# ...####..####...
##.###########.# #.####.##.####.# .###.....#####.. .###.....#####.. ..###..########. ...####..####...
################ #.###.####.###.# ..###.##.#####.. ..##.###.#####.. ...######.###.## #..####..####..#
#############.## #.##.######.##.# ..####..######.. ..###...######.. ....####...####. .#............#.
.###########.##. ###.########.### ...##########... ...##########... .....#..#...###. ###.##.###.##.##
.##########.#.#. #..............# .....######..... .....######..... .....#..#.....#. .#.##.###.##.##.
..#######.#.##.. #.############.# ......#..#...... .......##....... ....#....#....#. ..##.##..##.##..
...##########... #..............# .....#....#..... .......#........ ....#....#...... .#.###.###.##.#.
....###..###.... ################ .....##...###... .......###...... ....##...###.... ....#.###.##....

....##.. ........ ...#.... .##.....
.##.#.#. ...#.... ...##... ####....
##.##### ..###... ######.. ###.....
#.###### ..#.#... #######. .#......
######## ..###... ######.. ........
######## ...#.... ...##... ........
.######. ........ ...#.... ........
..#..#.. ........ ........ ........
`);

const isInk = (sprite: Sprite, x: number, y: number): boolean => dotOf(sprite, x, y) === "#";

const inkedNeighbours = (sprite: Sprite, x: number, y: number): number =>
  [-1, 1].reduce((count, by) => count + +isInk(sprite, x + by, y) + +isInk(sprite, x, y + by), 0);

/** Adds a rim of paper, which keeps a figure clear of the ladder behind it. */
const rimmed = (sprite: Sprite): Sprite =>
  createSprite(16, 16, (x, y) => (isInk(sprite, x, y) ? "#" : inkedNeighbours(sprite, x, y) ? "o" : "."));

/** Facing right, then left. */
const bothWays = (sprite: Sprite): Sprite[] => [sprite, mirrored(sprite)].map(rimmed);

/** With his hands free, then holding a load, each facing both ways. */
const pose = (head: Sprite, body: Sprite): Sprite[][] =>
  [false, true].map((loaded) =>
    bothWays(
      createSprite(16, 16, (x, y) => {
        const isArm = y > 2 && y < 13 && (x < 3 || x > 12) && body !== KICK;
        if (loaded && (isArm || isInk(RAISED_ARMS, x, y - 1))) return dotOf(RAISED_ARMS, x, y - 1);
        return y < 8 ? dotOf(head, x, y) : dotOf(body, x, y - 8);
      }),
    ),
  );

export const HARRY = {
  stand: pose(SIDE_HEAD, STAND),
  stride: pose(SIDE_HEAD, STRIDE),
  pass: pose(SIDE_HEAD, PASS),
  dig: pose(SIDE_HEAD, DIG),
  push: pose(SIDE_HEAD, PUSH),
  shove: pose(
    SIDE_HEAD,
    createSprite(16, 8, (x, y) => dotOf(y < 6 ? PUSH : STAND, x, y)),
  ),
  kick: pose(SIDE_HEAD, KICK),
  climb: pose(FRONT_HEAD, CLIMB),
};

/** Bars across the body, which tell a pecking hen from the others without the help of colour. */
const barred = (hen: Sprite): Sprite =>
  createSprite(16, 16, (x, y) => (y > 6 && y < 13 && x % 3 === 1 ? "." : dotOf(hen, x, y)));

export const HEN = { strut: bothWays(strutting), step: bothWays(stepping) };
export const PECKING_HEN = { strut: bothWays(barred(strutting)), step: bothWays(barred(pecking)) };

export const upsideDown = (sprite: Sprite): Sprite => createSprite(16, 16, (x, y) => dotOf(sprite, x, 15 - y));

/** Upright, leaning right, upright, leaning left. */
const wobbling = (sprite: Sprite): Sprite[] =>
  [0, 1, 0, -1].map((lean) => createSprite(16, 16, (x, y) => dotOf(sprite, x - Math.round((lean * (10 - y)) / 6), y)));

export const APPLE = wobbling(apple);
export const BOX = wobbling(box);

/** The first and last pixels of each row and column of an apple. */
export const OUTLINE = createSprite(16, 16, (x, y) => {
  const isOutermost = (right: number, down: number): boolean =>
    [1, 2, 3].every((by) => !isInk(apple, x + right * by, y + down * by));
  const isEdge = isOutermost(1, 0) || isOutermost(-1, 0) || isOutermost(0, 1) || isOutermost(0, -1);
  return isInk(apple, x, y) && isEdge ? "#" : ".";
});

/** An apple cut into sixteen squares, row by row, to fly apart and together again. */
export const APPLE_PIECES = Array.from({ length: 16 }, (_, piece) =>
  createSprite(4, 4, (x, y) => dotOf(apple, (piece & 3) * 4 + x, (piece & 12) + y)),
);

export { ARROW, CHIP, NEST, PIP, SMALL_APPLE };
