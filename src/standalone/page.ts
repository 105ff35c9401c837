import type { Devices } from "../browser/devices.ts";
import type { PadLayouts } from "../browser/gamepads.ts";
import { play, type Status } from "../browser/play.ts";
import { dialFor } from "../browser/settings.ts";
import { steerMenus } from "../browser/steer.ts";
import type { Game } from "../core/index.ts";

const STYLE = `
body{margin:0;height:100dvh;display:grid;grid-template:auto 1fr/1fr;font:16px sans-serif;color:#eee;background:#0d0c1d;color-scheme:dark}
nav{display:flex;align-items:center;gap:8px;height:48px;padding:0 8px;overflow:hidden}
nav p{flex:1;margin:0;font-size:min(15px,3.2vw);white-space:pre-wrap}
main{position:relative}
button{font:inherit;padding:8px}
dialog>*{display:block;margin:10px 0;white-space:pre}`;

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(parent.appendChild(document.createElement(tag)), properties);
}

/** Fills the page with a game, a line of notes and a pause menu. `buttons` are those whose keys the menu lists. */
export function runPage<State, Button extends string, Saved, Event, Frame, Chip>(
  game: Game<State, Button, Saved, Event, Frame, Chip>,
  buttons: readonly Button[],
  devices?: Devices<Frame, Chip>,
): void {
  const { body } = document;
  add(body, "style", { textContent: STYLE });
  const bar = add(body, "nav");
  const notes = add(bar, "p");
  const menu = add(body, "dialog", { onclose: () => session.resume() });
  let layouts: PadLayouts;
  const addButton = (parent: Element, textContent: string, onclick: () => void): unknown =>
    add(parent, "button", { textContent, onclick });

  function addSwitch(label: string, checked: boolean, change: (on: boolean) => void): void {
    const row = add(menu, "label");
    add(row, "input", { type: "checkbox", checked, onchange: () => change(!checked) });
    row.append(label);
  }

  function fillMenu({ pauseActions, settings, view }: Status<Button>): void {
    // The menu is built afresh at each change, and the focus must stay where it was.
    const focused = [...menu.querySelectorAll("*")].indexOf(document.activeElement as Element);
    menu.textContent = "";
    addButton(menu, "Resume (P)", () => session.resume());
    for (const { label, button } of pauseActions) addButton(menu, label, () => session.resume(button));
    addButton(menu, "Full screen (F)", session.toggleFullScreen);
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
      textContent: buttons
        .map((button) => `${button.replace(/[A-Z]/g, " $&").toLowerCase()}: ${view.keyNames[button].join(" or ")}`)
        .join("\n"),
    });
    if (!menu.open) menu.showModal();
    menu.querySelectorAll<HTMLElement>("*")[focused]?.focus();
  }

  function show(status: Status<Button>): void {
    layouts = status.settings.pads;
    const lines = status.notes.map(({ label, text }) => (label ? `${label} ${text}` : text));
    notes.textContent = [...status.problems, ...lines].join("   ");
    if (status.paused) fillMenu(status);
    else if (menu.open) {
      menu.close();
      // A button that kept the focus would take Space and the arrows away from the game.
      (document.activeElement as HTMLElement).blur();
    }
  }

  const session = play(game, add(body, "main"), show, devices);
  addButton(bar, "Pause", session.pause);
  steerMenus(() => layouts);
}
