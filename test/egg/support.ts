import { readLayout } from "../../src/games/egg/content/layout-text.ts";
import { createEggPainter, createEggScreen } from "../../src/games/egg/draw/painter.ts";
import { createEgg } from "../../src/games/egg/game.ts";
import { ourEdition } from "../../src/games/egg/our-edition.ts";
import { systemFont } from "../../src/machines/bbc/font.ts";
import { readPixel } from "../../src/machines/bbc/index.ts";
import { switchOn } from "../support/player.ts";

const EDITION = ourEdition();

export const inScene = (name) => (state) => state.scene.name === name;

/** Chuckie Egg at its title screen. `rows` are the bottom rows of a layout that stands in for all eight. */
export function egg({ rows, ...options } = {}) {
  const drawing = rows && [...Array(25 - rows.length).fill(""), ...rows].map((row) => row.padEnd(20, ".")).join("\n");
  const player = switchOn(createEgg(drawing ? { ...EDITION, layouts: [readLayout(5, drawing)] } : EDITION), options);
  const screen = createEggScreen();
  const paint = createEggPainter(EDITION.pictures, screen);
  const font = systemFont();

  return Object.assign(player, {
    /** Goes through the menus to the first tick of a game. */
    begin(players = 1, level = 1) {
      player.key("KeyS");
      for (let chosen = 1; chosen < level; chosen++) player.key("ArrowUp");
      player.key(`Digit${players}`);
      player.until(inScene("play"));
      return player;
    },
    screen() {
      paint(player.state, player.view);
      return screen;
    },
    /** Reads the text in screen memory that starts at a pixel. */
    textAt(x, y) {
      player.screen();
      let text = "";
      for (let left = x; left <= 152; left += 8) {
        const line = (down) =>
          [0, 1, 2, 3, 4, 5, 6, 7].reduce((bits, at) => bits * 2 + +(readPixel(screen, left + at, y - down) > 0), 0);
        const shape = [0, 1, 2, 3, 4, 5, 6, 7].map(line).join();
        const codes = Array.from({ length: 95 }, (_, at) => 32 + at);
        text += String.fromCharCode(codes.find((code) => font.subarray(code * 8, code * 8 + 8).join() === shape) ?? 63);
      }
      return text.trimEnd();
    },
  });
}

export const reached = (level) => ({ ...createEgg(EDITION).save.fresh(), reached: level });
