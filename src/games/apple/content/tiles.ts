import {
  attribute,
  BLUE,
  BRIGHT,
  CYAN,
  GREEN,
  MAGENTA,
  mirrored,
  parseSprites,
  RED,
  type Sprite,
  WHITE,
  YELLOW,
} from "../../../machines/spectrum/index.ts";
import type { Sheet } from "./sheets/sheet.ts";

const [BRICK, PLANK, COBBLE, BLOCK, GIRDER, LEAVES, STRAW, GRAVEL, PULP, SNOW, rail, stripes, bars] = parseSprites(`
######## ######## .######. ######## ########
...#.... ........ #######. #....... ##......
...#.... .#....#. ######.. #....... #.#....#
...#.... ........ #####.#. #......# ...#..#.
######## ...###.. ####.#.. #....... ....##..
.......# ........ ###.#.#. #.....#. ...#..#.
.......# ##.....# .#.#.#.. #..#.#.# ..#....#
.......# ........ ........ #....... ########

.###..## #..#.##. .##..#.# ##.###.# #.#.#.#.
#####.## ..#.##.. ####.... #.#####. .#...#.#
####...# .#.##..# ####.##. .#.###.# #..#..#.
.##.###. #..#..#. .##.#### #.#.#.#. ..###..#
#..##### .##.#..# ....#### ##.#.#.# #..#..#.
##.####. ..##.#.. #.#..##. ###.#.## .#...#.#
###.##.# #..##.#. ...#.... ##.#.#.# #.#.#.#.
##.#..## .#..#..# #.....#. #.#.#.#. .#.#.#.#

#....... ####.... ########
#....... .####... #.#..#.#
######## ..####.. #.#..#.#
#....... ...####. #.#..#.#
#....... ....#### #.#..#.#
#....... #....### #.#..#.#
######## ##....## #.#..#.#
#....... ###....# #.#..#.#
`);

/** A ladder's left half, then its right. */
export const LADDER_TILES = [rail, mirrored(rail)];
export { bars as BARS, stripes as STRIPES };

/**
 * Nothing moves over a wall, so walls can have two colours. Stuff is ink on black, which lets its edges be ragged,
 * and has a second ink for where it is open to the air above.
 */
type Look = readonly [wall: Sprite, wallColours: number, stuff: Sprite, stuffInk: number, topInk: number];

export const LOOK: Readonly<Record<Sheet["look"], Look>> = {
  orchard: [BRICK, attribute(YELLOW, RED), LEAVES, GREEN, GREEN | BRIGHT],
  barn: [PLANK, attribute(WHITE, RED), STRAW, YELLOW, YELLOW],
  quarry: [COBBLE, attribute(WHITE, BLUE), GRAVEL, YELLOW, GREEN | BRIGHT],
  cellar: [BRICK, attribute(CYAN, BLUE), PULP, GREEN, GREEN],
  frost: [BLOCK, attribute(CYAN, BLUE, BRIGHT), SNOW, CYAN, WHITE | BRIGHT],
  works: [GIRDER, attribute(GREEN, BLUE), GRAVEL, MAGENTA, MAGENTA | BRIGHT],
};
