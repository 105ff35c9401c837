// A restless player, for tests, benchmarks and comparisons. The same seed always gives the same keys.
import { type Input, NO_INPUT } from "../src/core/index.ts";

/** Endless input: one or two buttons, held for as long as a person might. Most are among the `likely` ones. */
export function* seededKeys<Button extends string>(
  seed: number,
  likely: readonly Button[],
  others: readonly Button[] = likely,
): Generator<Input<Button>, never> {
  let state = seed;
  function below(limit: number): number {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  const pick = <Item>(list: readonly Item[]): Item => list[below(list.length)];

  for (let before: readonly Button[] = []; ; ) {
    const held = [...new Set([pick(likely), pick(below(8) ? likely : others)].slice(below(3)))];
    const pressed = held.filter((button) => !before.includes(button));
    const text = pick([..."YNYNABC1"]);
    const typed = below(6) ? [] : [{ code: `Key${text}`, text, repeat: false }];
    yield { held, pressed, typed, pointer: below(6) ? NO_INPUT.pointer : { dx: below(9) - 4, dy: below(9) - 4 } };
    for (let ticks = below(20); ticks--; ) yield { ...NO_INPUT, held };
    before = held;
  }
}
