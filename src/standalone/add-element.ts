export function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(parent.appendChild(document.createElement(tag)), properties);
}

export const addButton = (parent: Element, textContent: string, onclick: () => void): HTMLButtonElement =>
  add(parent, "button", { textContent, onclick });
