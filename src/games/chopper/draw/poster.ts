// The title's picture, in light green, light red and yellow.
import type { CgaPc } from "../../../machines/pc/index.ts";
import { paintBox, paintLines, paintOval, paintShape } from "./shapes.ts";

const SKY = 0;
const GREEN = 1;
const RED = 2;
const YELLOW = 3;
const CLOSE_DOTS = 11;

function drawSunset(pc: CgaPc): void {
  paintOval(pc, 92, 150, 70, 60, RED);
  for (let band = 0; band < 8; band++) paintBox(pc, 20, 112 + 8 * band, 146, 1 + (band >> 1), SKY);
}

export function drawHills(pc: CgaPc): void {
  paintShape(
    pc,
    "0,160 22,146 48,168 80,158 112,174 150,152 176,172 230,178 280,170 319,176 319,199 0,199",
    GREEN,
    GREEN,
    CLOSE_DOTS,
  );
  paintShape(pc, "0,178 36,172 80,184 128,180 170,186 250,185 319,188 319,199 0,199", GREEN);
  paintOval(pc, 146, 180, 10, 7, SKY);
}

function drawGunship(pc: CgaPc): void {
  paintShape(
    pc,
    "20,101 26,101 35,112 72,117 80,110 106,111 122,118 136,130 138,136 132,141 108,143 82,139 66,127 30,118 24,124 20,123 25,114",
    YELLOW,
    SKY,
  );
  paintShape(pc, "108,115 119,119 131,130 109,129", SKY);
  paintShape(pc, "90,116 103,116 104,129 90,127", SKY);
  paintOval(pc, 114, 123, 2, 2, GREEN);
  paintShape(pc, "111,128 113,125 116,126 118,129", GREEN);
  paintShape(pc, "82,110 84,105 100,106 103,111", YELLOW, SKY);
  paintShape(pc, "91,99 95,99 94,105 90,105", YELLOW, SKY);
  paintShape(pc, "38,93 93,97 152,104 152,107 93,100 38,96", YELLOW, SKY);
  paintShape(pc, "76,146 128,150 134,146 135,149 129,153 76,149", YELLOW, SKY);
  paintLines(pc, "89,141 87,147|90,141 88,147|116,143 117,149|117,143 118,149|138,137 147,138|138,138 147,139", YELLOW);
  paintLines(pc, "40,115 68,121|74,130 104,134 134,135", RED);
  paintLines(pc, "15,99 29,115|29,100 15,114", GREEN);
  paintLines(pc, "153,140 157,141|163,143 166,144", YELLOW);
}

export function drawPoster(pc: CgaPc): void {
  drawSunset(pc);
  drawHills(pc);
  drawGunship(pc);
}
