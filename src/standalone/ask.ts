import { add, addButton } from "./add-element.ts";

/** Asks before something is lost. Cancel comes first, so that a double press is harmless. */
export function ask(shell: Element, label: string, act: () => void, question: string): void {
  const box = add(shell, "dialog", { textContent: question, ariaLabel: question, onclose: () => box.remove() });
  // The game would take Escape, which closes the box.
  box.onkeydown = (event) => event.stopPropagation();
  addButton(box, "Cancel", () => box.close());
  addButton(box, label, () => {
    box.close();
    act();
  });
  box.showModal();
}
