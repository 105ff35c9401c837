import type { Session, Status } from "../browser/play.ts";
import { dialFor } from "../browser/storage/settings.ts";
import type { AnyGame } from "../core/game.ts";
import { add, addButton } from "./add-element.ts";
import { ask } from "./ask.ts";

/** A label for each button whose keys the menu lists. */
export type Controls = Readonly<Record<string, string>>;

/** Adds the page's own actions to the menu. One with a question asks it first. */
export type AddActions = (addAction: (label: string, act: () => void, question?: string) => void) => void;

/** Fills the dialog afresh, and opens it. */
export function showPauseMenu(
  menu: HTMLDialogElement,
  game: AnyGame,
  controls: Controls,
  session: Session,
  { pauseActions, settings, view }: Status,
  addActions?: AddActions,
): void {
  function addSwitch(label: string, checked: boolean, change: (on: boolean) => void): void {
    const row = add(menu, "label");
    add(row, "input", { type: "checkbox", checked, onchange: () => change(!checked) });
    row.append(label);
  }

  function addAction(label: string, act: () => void, question?: string): void {
    addButton(menu, label, () => (question ? ask(menu.parentElement as Element, label, act, question) : act()));
  }

  // The focus must stay where it was.
  const focused = [...menu.querySelectorAll("*")].indexOf(document.activeElement as Element);
  menu.textContent = "";
  addButton(menu, "Resume (P)", () => session.resume());
  for (const { label, button, question } of pauseActions) addAction(label, () => session.resume(button), question);
  addActions?.(addAction);
  // An iPhone has no full screen for a page.
  if (document.fullscreenEnabled) addButton(menu, "Full screen (F)", session.toggleFullScreen);
  addSwitch("Mute", settings.muted, (muted) => session.change({ muted }));
  if (navigator.maxTouchPoints)
    addSwitch("Stick on the right", settings.leftHanded, (leftHanded) => session.change({ leftHanded }));
  for (const [id, { label }] of Object.entries(game.switches)) {
    addSwitch(label, view.switches[id], (on) => session.change({ game: game.id, switches: { [id]: on } }));
  }
  for (const [id, { label }] of Object.entries(game.dials ?? {})) {
    const onchange = (): void => session.change({ game: game.id, dials: { [id]: +dial.value } });
    const dial = add(add(menu, "label", { textContent: label }), "input", { type: "range", onchange });
    dial.value = `${dialFor(game, settings, id)}`;
  }
  add(menu, "p", {
    textContent: Object.entries(controls)
      .map(([button, label]) => `${label}: ${view.keyNames[button].join(" or ")}`)
      .join("\n"),
  });
  if (!menu.open) menu.showModal();
  menu.querySelectorAll<HTMLElement>("*")[focused]?.focus();
}
