import type { Page } from "@playwright/test";

/** How to play a game in real time, for measuring it. */
export interface BenchPlayer {
  readonly id: string;
  /** For a ported program, the file that is given to the arcade. */
  readonly file?: string;
  /** Escape, unless the program takes that. */
  readonly pauseKey?: string;
  /** Gets from the game's first screen into play. */
  begin(page: Page): Promise<void>;
  /** Held in turn, for half a second each. They must keep the player alive and moving. */
  readonly keys: readonly string[];
}

export const PLAYERS: readonly BenchPlayer[] = [
  {
    id: "egg",
    async begin(page) {
      await page.keyboard.press("s");
      await page.getByText("choose the players").waitFor();
      await page.keyboard.press("1");
      await page.getByText("when you are ready").waitFor();
      await page.keyboard.press("Space");
      await page.waitForTimeout(1600);
    },
    keys: ["ArrowLeft", "Space", "ArrowRight", "Space"],
  },
  {
    id: "apple",
    async begin(page) {
      await page.keyboard.press("Space");
      await page.getByText("Choose with").waitFor();
      await page.keyboard.press("2");
      await page.getByText("Dig under each apple").waitFor();
      await page.waitForTimeout(1600);
    },
    keys: ["ArrowRight", "ArrowRight", "ArrowDown", "ArrowRight", "ArrowUp"],
  },
  {
    id: "chopper",
    async begin(page) {
      for (const key of ["p", "Space"]) await page.keyboard.press(key, { delay: 200 });
      await page.getByText("Mega bombs").waitFor();
      // Off the pad, out of the cave and up.
      for (const [key, delay] of [
        ["ArrowUp", 100],
        ["ArrowRight", 1000],
        ["ArrowUp", 1200],
      ] as const)
        await page.keyboard.press(key, { delay });
    },
    keys: ["ArrowRight", "Space", "ArrowLeft", "b"],
  },
  {
    id: "lander",
    file: "examples/lander.pas",
    pauseKey: "F12",
    async begin(page) {
      await page.keyboard.press("Enter", { delay: 1000 });
    },
    // Two burns a second make it hover.
    keys: ["ArrowUp", "Space"],
  },
];
