import { drawSprite, enlarged, glyph, print, type Screen, type Sprite } from "../../../machines/spectrum/index.ts";

const made = new Map<string, Sprite>();

/** Enlarging a letter is slow, so each is made once. */
export function remembered(key: string, make: () => Sprite): Sprite {
  const sprite = made.get(key) ?? make();
  made.set(key, sprite);
  return sprite;
}

/** Text two rows high, with the lower half in a second colour. */
export function printTall(
  screen: Screen,
  column: number,
  row: number,
  text: string,
  upper: number,
  lower = upper,
): void {
  print(screen, column, row, " ".repeat(text.length), upper);
  print(screen, column, row + 1, " ".repeat(text.length), lower);
  [...text].forEach((letter, index) => {
    drawSprite(
      screen,
      remembered(letter, () => enlarged(glyph(letter), 1, 2)),
      (column + index) * 8,
      row * 8 + 1,
    );
  });
}
