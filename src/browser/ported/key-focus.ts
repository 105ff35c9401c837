// Moves the focus about the on-screen keyboard as the keys lie, for a pad or the arrow keys.

export const DIRECTIONS = ["left", "right", "up", "down"];

const keysIn = (parent: Element): HTMLElement[] => [...parent.querySelectorAll<HTMLElement>(".keycap")];

function middleOf(key: Element): number {
  const { x, width } = key.getBoundingClientRect();
  return x + width / 2;
}

/** Goes round at the edges. With no key to start from, it goes to the key of the `home` button. */
export function moveFocus(keyboard: Element, home: string, direction?: string): void {
  const from = keysIn(keyboard).find((key) => key === document.activeElement);
  const step = direction === "left" || direction === "up" ? -1 : 1;
  const beside = <Item>(items: Item[], item: Item): Item =>
    items[(items.indexOf(item) + step + items.length) % items.length];
  let to = keyboard.querySelector<HTMLElement>(`[data-key="${home}"]`);
  const row = from?.parentElement;
  if (from && row && (direction === "left" || direction === "right")) to = beside(keysIn(row), from);
  else if (from && row && direction) {
    const distance = (key: Element): number => Math.abs(middleOf(key) - middleOf(from));
    [to] = keysIn(beside([...keyboard.children], row)).sort((one, other) => distance(one) - distance(other));
  }
  to?.focus({ focusVisible: true });
}
