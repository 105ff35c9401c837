import type { Bindings } from "../../core/index.ts";
import { keyName } from "../../core/input.ts";

/** What is printed on the key at each position. */
export type KeyLayout = Pick<ReadonlyMap<string, string>, "get">;

export const US_LAYOUT: KeyLayout = { get: () => undefined };

/** The player's own layout, in the browsers that will tell. */
export async function readKeyLayout(): Promise<KeyLayout> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<KeyLayout> } };
  return (await keyboard?.getLayoutMap().catch(() => undefined)) ?? US_LAYOUT;
}

export function nameKeys<Button extends string>(keys: Bindings<Button>, layout: KeyLayout): Bindings<Button> {
  // Games have only a Latin font to show these in, and the digit keys are known by their digits everywhere.
  const name = (code: string): string =>
    (!code.startsWith("Digit") &&
      layout
        .get(code)
        ?.match(/^[!-~]$/)?.[0]
        .toUpperCase()) ||
    keyName(code);
  const names: Record<Button, readonly string[]> = { ...keys };
  for (const button in keys) names[button] = keys[button].map((chord) => chord.split("+").map(name).join("+"));
  return names;
}
