import { type Input, NO_INPUT } from "./input.ts";

/**
 * Reads a stored run: stretches of ticks with the same buttons held, parted by white space.
 * `12:right 1:right+jump 20:` is twelve ticks of right, one of right and jump, and twenty of nothing.
 */
export function parseRun<Button extends string>(text: string, buttons: readonly Button[]): Input<Button>[] {
  const inputs: Input<Button>[] = [];
  let before: readonly Button[] = [];
  for (const stretch of text.match(/\S+/g) ?? []) {
    const [, ticks, names] = /^([1-9]\d{0,5}):(.*)$/.exec(stretch) ?? [];
    if (!ticks) throw new Error(`"${stretch}" is not a count of ticks and buttons, such as 12:${buttons[0]}.`);
    const held = (names ? names.split("+") : []).map((name) => {
      const button = buttons.find((known) => known.toLowerCase() === name.toLowerCase());
      if (!button) throw new Error(`"${name}" in "${stretch}" is not one of ${buttons.join(", ")}.`);
      return button;
    });
    const steady = { ...NO_INPUT, held };
    inputs.push({ ...steady, pressed: held.filter((button) => !before.includes(button)) });
    for (let tick = 1; tick < Number(ticks); tick++) inputs.push(steady);
    before = held;
  }
  return inputs;
}

/** Writes the buttons held on each tick as `parseRun` reads them. */
export function formatRun(held: readonly (readonly string[])[]): string {
  const stretches: { ticks: number; names: string }[] = [];
  for (const buttons of held) {
    const names = buttons.join("+");
    const last = stretches.at(-1);
    if (last?.names === names) last.ticks++;
    else stretches.push({ ticks: 1, names });
  }
  return stretches.map(({ ticks, names }) => `${ticks}:${names}`).join(" ");
}
