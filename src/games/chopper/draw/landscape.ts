import { bar, type CgaPc, draw, getDotColor, plot, setFillStyle } from "../../../machines/pc/index.ts";
import { paintBox, paintShape } from "./shapes.ts";
import { FIRE, LAND, METAL } from "./sprites.ts";

interface Landscape {
  /** The surface from west to east, as x,y corners. All below it is land. */
  readonly ground?: string;
  /** Closed shapes: more rock, and holes through it. */
  readonly rock?: string;
  readonly hollow?: string;
  readonly water?: readonly [left: number, right: number, surface: number];
  readonly stripe?: readonly [left: number, right: number, y: number];
}

const LANDSCAPES: Readonly<Record<number, Landscape>> = {
  1: { ground: "0,0 40,80 60,112 80,136 100,160 200,175 240,155 260,136 319,51" },
  2: { ground: "0,50 40,130 52,147 60,152 140,172 160,170 200,150 240,138 319,125" },
  3: {
    ground: `0,125 55,125 62,130 70,140 60,150 56,141 44,137 30,135 20,138 17,144 17,156 15,165 60,165 80,175 100,175
      120,187 140,190 180,190 200,170 220,170 238,153 246,153 260,160 280,175 300,158 319,141`,
    stripe: [20, 55, 166],
  },
  4: { ground: "0,140 100,160 180,154 260,130 319,140" },
  5: {
    ground: `0,140 40,148 60,160 80,170 100,150 125,125 140,140 150,150 172,125 200,175 220,161 240,141 250,125 275,170
      319,170`,
  },
  6: {
    ground: `0,170 20,175 30,175 32,168 48,168 50,170 66,170 80,147 90,135 100,142 108,150 112,160 126,160 140,169
      150,169 152,160 166,160 176,180 204,180 210,166 216,166 220,155 280,155 319,170`,
  },
  7: { ground: "0,170 40,154 60,152 75,155 225,155 275,120 300,140 319,131" },
  8: { ground: "0,130 60,126 80,130 100,150 120,130 140,129 175,140 300,140 319,149" },
  9: {
    ground: "0,150 60,130 80,120 125,75 175,150 200,158 240,172 260,170 300,150 319,141",
    water: [175, 300, 150],
  },
  10: { ground: "0,140 100,140 120,150 150,175 319,175" },
  11: { ground: "0,175 75,175 125,150 225,150 240,135 260,129 280,131 319,101" },
  12: {
    ground: `0,100 40,140 50,150 75,125 100,150 125,175 175,125 200,150 240,156 267,156 278,177 300,193 319,200`,
    water: [275, 319, 175],
  },
  13: { water: [0, 319, 175] },
  14: {
    ground: "0,200 140,177 150,175 175,125 200,165 225,135 240,144 260,135 300,75 319,99",
    water: [0, 150, 175],
  },
  15: {
    ground: `0,100 10,125 55,125 65,150 100,150 140,170 160,165 180,148 220,128 250,75 260,85 275,99 300,44 319,2`,
    stripe: [68, 97, 151],
  },
  16: {
    ground: "0,0 10,75 80,100 100,153 120,183 135,175 250,175 319,101",
    rock: "187,0 250,70 285,84 319,93 319,0",
    stripe: [170, 185, 176],
  },
  17: {
    ground: "0,0 319,0",
    hollow: `0,93 60,94 135,93 160,98 160,118 144,118 144,122 160,126 160,143 144,143 144,147 150,152 148,159 20,159
      17,152 22,145 110,146 128,143 128,135 138,133 138,129 85,129 83,122 88,115 126,115 132,111 132,107 0,107`,
  },
};

const LIGHT_SLASH = 3;

/** Stones in wavy seams, thicker with depth. They lie inside the land, so they change its look and nothing else. */
function scatterStones(pc: CgaPc, zone: number): void {
  for (let x = 0; x < 320; x++) {
    // Triangle waves, because sines may differ in their last bit from one browser to another.
    const wave = Math.abs(((x + zone * 37) % 96) - 48) / 6 + Math.abs(((x + zone * 11) % 34) - 17) / 6;
    for (let y = x % 2; y < 200; y += 2) {
      const layer = Math.floor(y + wave) % 14;
      const isPebble = Math.imul(x * 211 + y * y * 13 + zone, x * 97 + y * 7919 + 0x9e37_79b1) >>> 27 === 0;
      if (layer > 3 && !isPebble) continue;
      const cover = isPebble ? 7 : 13 * (layer + 1);
      if ([0, 1, cover].every((up) => getDotColor(pc, x, y - up))) plot(pc, x, y, METAL);
    }
  }
}

export function drawLandscape(pc: CgaPc, zone: number): void {
  const { ground, rock, hollow, water, stripe }: Landscape = LANDSCAPES[zone] ?? {};
  if (water) {
    const [left, right, surface] = water;
    setFillStyle(pc, LIGHT_SLASH, LAND);
    bar(pc, left, surface, right, 199);
    draw(pc, left, surface, right, surface, LAND);
  }
  if (ground) paintShape(pc, `${ground} 319,200 0,200`, LAND);
  if (rock) paintShape(pc, rock, LAND);
  if (hollow) paintShape(pc, hollow, 0);
  if (ground) scatterStones(pc, zone);
  if (stripe) paintBox(pc, stripe[0], stripe[2], stripe[1] - stripe[0] + 1, 1, FIRE);
}
