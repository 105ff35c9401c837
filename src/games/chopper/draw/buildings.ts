// Each is drawn from its top-left corner, and must cover the key pixels by which its structure is known to stand.
import { type CgaPc, draw, parsePic, picHeight, plot, putPic } from "../../../machines/pc/index.ts";
import { paintBox } from "./shapes.ts";
import { FIRE, METAL } from "./sprites.ts";

export type DrawBuilding = (pc: CgaPc, left: number, top: number) => void;

function fromText(text: string): DrawBuilding {
  const pic = parsePic(text);
  return (pc, left, top) => putPic(pc, pic, left, top + picHeight(pic) - 1);
}

export const drawBlock: DrawBuilding = (pc, left, top) => {
  paintBox(pc, left, top, 26, 41, METAL);
  for (let x = left + 1; x < left + 25; x += 2) plot(pc, x, top + 2, FIRE);
  for (let floor = 0; floor < 4; floor++) {
    for (const x of [left + 4, left + 16]) {
      paintBox(pc, x, top + 5 + 8 * floor, 6, 4, FIRE);
      paintBox(pc, x, top + 9 + 8 * floor, 6, 1, 0);
    }
  }
  paintBox(pc, left + 11, top + 36, 4, 5, FIRE);
};

const drawCab = fromText(`
  ...#.......ooo....
  ...#.......oooo...
  ...#.......#......
  ...#.......#......
  .################.
  ##################
  #ooo#ooo##ooo#ooo#
  #o.o#o.o##o.o#o.o#
  .#oo#ooo##ooo#oo#.
  .################.
  ##################
  #.#.##########.#.#
  ##################
  ....##########....`);

export const drawHeadquarters: DrawBuilding = (pc, left, top) => {
  drawCab(pc, left, top);
  paintBox(pc, left + 5, top + 14, 8, 24, METAL);
  for (let y = top + 16; y < top + 36; y += 5) paintBox(pc, left + 8, y, 2, 3, FIRE);
  paintBox(pc, left + 2, top + 37, 14, 8, METAL);
  paintBox(pc, left + 7, top + 40, 4, 5, FIRE);
};

export const drawTower: DrawBuilding = (pc, left, top) => {
  for (let row = 2; row <= 30; row++) {
    const half = Math.ceil(row / 3);
    draw(pc, left + 10 - half, top + row, left + 10 + half, top + row, row % 8 === 4 ? FIRE : METAL);
  }
  draw(pc, left + 10, top, left + 10, top + 24, 0);
};

export const drawFriendlyGun = fromText(`
  .....o.....
  .....o.....
  .....o.....
  .....#.....
  ....###....
  ....###....
  ....###....
  ...#####...
  ..##o#o##..
  .#########.
  ###########`);

export const drawGun = fromText(`
  ...###...
  .##ooo##.
  #########
  #########`);

export const drawRadar = fromText(`
  #.........o.....
  ##.......#......
  #.#.....#.......
  #..#...#........
  .#..#.#.........
  .#...#..........
  ..#...##........
  ...##...##......
  ....########....
  .....#..#.......
  ....#.##.#......
  ..############..`);

export const drawRadarBuilding: DrawBuilding = (pc, left, top) => {
  drawBlock(pc, left, top);
  drawRadar(pc, left + 2, top - 12);
};
