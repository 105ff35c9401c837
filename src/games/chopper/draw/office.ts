// The General's office, in cyan, magenta and white. It fills the top 92 rows.
import type { CgaPc } from "../../../machines/pc/index.ts";
import type { Mood } from "../rules/career/missions.ts";
import { letter } from "./lettering.ts";
import { paintBox, paintLines, paintOval, paintShape } from "./shapes.ts";

const BLACK = 0;
const CYAN = 1;
const MAGENTA = 2;
const WHITE = 3;
const WIDE_DOTS = 10;
const HATCH = 7;
const CROSS_HATCH = 8;

const EXPRESSIONS: Readonly<Record<Exclude<Mood, "silent">, { readonly brows: string; readonly mouth: string }>> = {
  pleased: { brows: "147,30 151,27 156,29|164,29 169,27 173,30", mouth: "153,49 167,49 164,54 156,54" },
  disappointed: { brows: "147,32 156,28|164,28 173,32", mouth: "154,53 158,50 162,50 166,53 160,51" },
  furious: { brows: "147,27 157,33|147,28 157,34|163,33 173,27|163,34 173,28", mouth: "152,48 168,48 169,56 151,56" },
  callous: { brows: "147,33 157,33|163,33 173,33", mouth: "158,50 162,50 162,53 158,53" },
};

function drawRoom(pc: CgaPc, mood: Mood): void {
  paintShape(pc, "16,2 303,2 303,91 16,91", CYAN, CYAN, WIDE_DOTS);
  paintShape(pc, "30,10 98,10 98,58 30,58", BLACK, WHITE);
  paintShape(pc, "31,48 44,38 56,47 72,42 86,50 97,44 97,57 31,57", CYAN);
  if (mood === "callous" || mood === "silent") {
    // What is left of the mission can be seen from the window.
    for (let puff = 0; puff < 4; puff++)
      paintOval(pc, 74 + 4 * puff, 39 - 7 * puff, 2 + puff, 2 + puff, puff ? WHITE : MAGENTA, BLACK);
  } else paintOval(pc, 82, 22, 6, 5, WHITE);
  paintLines(pc, "64,10 64,58|30,33 98,33|27,59 101,59", WHITE);
  paintShape(pc, "226,10 290,10 290,52 226,52", CYAN, WHITE, HATCH);
  paintBox(pc, 239, 5, 39, 11, WHITE);
  letter(pc, 241, 4, BLACK, "PILOTS");
  paintLines(
    pc,
    "230,16 242,24 250,20 264,38 271,34 284,52 290,66|230,17 242,25 250,21 264,39 271,35 284,53 290,67",
    MAGENTA,
  );
  paintShape(pc, "286,65 293,63 292,71", MAGENTA);
  paintShape(pc, "120,78 120,22 126,16 194,16 200,22 200,78", BLACK, WHITE);
  paintShape(pc, "124,78 124,24 128,20 192,20 196,24 196,78", MAGENTA, MAGENTA, CROSS_HATCH);
}

function drawGeneral(pc: CgaPc, mood: keyof typeof EXPRESSIONS): void {
  const skin = mood === "furious" ? MAGENTA : WHITE;
  paintShape(pc, "116,78 122,60 144,53 176,53 198,60 204,78", CYAN, BLACK);
  for (const epaulette of ["120,62 122,57 140,53 141,57", "200,62 198,57 180,53 179,57"])
    paintShape(pc, epaulette, WHITE, BLACK);
  paintShape(pc, "150,56 170,56 160,72", WHITE, BLACK);
  paintShape(pc, "158,60 162,60 163,70 160,75 157,70", BLACK);
  for (let medal = 0; medal < 12; medal++) {
    paintBox(
      pc,
      172 + 6 * (medal % 4),
      63 + 4 * (medal >> 2),
      5,
      3,
      [MAGENTA, WHITE, BLACK][(medal + (medal >> 2)) % 3],
    );
  }
  for (const x of [141, 179]) paintOval(pc, x, 38, 3, 4, skin, BLACK);
  paintOval(pc, 160, 40, 19, 19, skin, BLACK);
  paintShape(pc, "134,12 146,5 160,3 174,5 186,12 178,21 142,21", CYAN, BLACK);
  paintShape(pc, "142,18 178,18 180,23 170,25 150,25 140,23", BLACK, WHITE);
  paintShape(pc, "160,6 162,10 166,10 163,13 164,16 160,14 156,16 157,13 154,10 158,10", WHITE);
  for (const x of [152, 167]) paintBox(pc, x, 34, 2, 3, BLACK);
  paintLines(pc, EXPRESSIONS[mood].brows, BLACK);
  paintShape(pc, EXPRESSIONS[mood].mouth, BLACK);
  paintShape(
    pc,
    "160,43 150,42 143,45 137,40 138,47 146,50 160,46 174,50 182,47 183,40 177,45 170,42",
    mood === "furious" ? WHITE : CYAN,
    BLACK,
  );
  paintOval(pc, 160, 40, 4, 3, MAGENTA, BLACK);
  if (mood !== "furious") return;
  for (const side of [-1, 1]) {
    for (let puff = 0; puff < 3; puff++)
      paintOval(pc, 160 + side * (28 + 9 * puff), 36 - 4 * puff, 3 + puff, 2 + puff, WHITE, BLACK);
  }
}

function drawDesk(pc: CgaPc): void {
  paintShape(pc, "72,78 248,78 254,83 66,83", WHITE, BLACK);
  paintShape(pc, "70,84 250,84 250,91 70,91", MAGENTA, BLACK);
  paintShape(pc, "82,79 86,71 102,71 106,79", MAGENTA, BLACK);
  paintShape(pc, "80,70 83,65 105,65 108,70 102,70 100,68 88,68 86,70", MAGENTA, BLACK);
  paintOval(pc, 94, 75, 3, 2, WHITE, BLACK);
  paintOval(pc, 229, 73, 3, 3, BLACK, WHITE);
  paintShape(pc, "214,68 227,68 226,79 215,79", WHITE, BLACK);
  paintLines(pc, "218,65 217,62 219,59|223,65 222,62 224,59", WHITE);
}

/** In silence, the chair is empty. */
export function drawOffice(pc: CgaPc, mood: Mood): void {
  drawRoom(pc, mood);
  if (mood !== "silent") drawGeneral(pc, mood);
  drawDesk(pc);
}
