// The one shell of every one-page game and port.
import type { Devices } from "../browser/devices.ts";
import type { PadLayouts } from "../browser/input/gamepads.ts";
import { navigateMenus } from "../browser/input/menu-navigation.ts";
import { playOn, type Session, type Status } from "../browser/play.ts";
import type { AnyGame } from "../core/game.ts";
import type { Game, Note } from "../core/index.ts";
import { add, addButton } from "./add-element.ts";
import { type AddActions, type Controls, showPauseMenu } from "./pause-menu.ts";

// The shell covers the window, so that whatever a host adds to the page cannot squeeze it. The bar has room for the
// longest notes, or the picture would move with the words. The box for a name takes their place.
const STYLE = `
#shell{position:fixed;inset:0;display:grid;grid-template:auto 1fr/1fr;font:16px sans-serif;color:#eee;background:#0d0c1d;color-scheme:dark;--text-field:auto 72px 100% 0}
#shell nav{display:flex;align-items:center;gap:8px;min-height:3.8em;padding:0 8px;font:clamp(12px,3.5vmin,15px)/1.25 sans-serif}
#shell nav p{flex:1;margin:0;white-space:pre-wrap}
#shell:has(form) nav>:not(:last-child){visibility:hidden}
#shell main{position:relative}
#shell button{font:inherit;min-height:44px;padding:0 8px}
#shell dialog>*{display:block;margin:10px 0;white-space:pre-wrap}
#shell>p{position:absolute;clip-path:inset(50%)}
@media(orientation:portrait){#shell nav{min-height:6.5em}}`;

const textOf = ({ label, text }: Note): string => (label ? `${label} ${text}` : text);

export interface Shell {
  /** Takes more buttons. */
  readonly bar: HTMLElement;
  /** A grid of two rows, the bar and the stage. */
  readonly shell: HTMLElement;
  readonly stage: HTMLElement;
  show(status: Status): void;
}

/** Fills the window with a stage, a line of notes and a pause menu, for whichever session `playing` gives. */
export function openShell(game: AnyGame, controls: Controls, playing: () => Session, addActions?: AddActions): Shell {
  // A copy saved from the browser holds the shell as it was then.
  document.getElementById("shell")?.remove();
  const shell = add(document.body, "div", { id: "shell" });
  add(shell, "style", { textContent: STYLE });
  const bar = add(shell, "nav");
  const line = add(bar, "p");
  const narration = add(shell, "p", { ariaLive: "polite" });
  const menu = add(shell, "dialog", { onclose: () => playing().resume() });
  let layouts: PadLayouts;

  function show(status: Status): void {
    const { notes, problems } = status;
    layouts = status.settings.pads;
    line.textContent = [...problems, ...notes.filter(({ spoken }) => !spoken).map(textOf)].join("   ");
    const narrated = notes
      .filter(({ spoken }) => spoken)
      .map(textOf)
      .join(" ");
    if (narration.textContent !== narrated) narration.textContent = narrated;
    if (status.paused) showPauseMenu(menu, game, controls, playing(), status, addActions);
    else if (menu.open) {
      menu.close();
      // A button that kept the focus would take Space and the arrows away from the game.
      (document.activeElement as HTMLElement).blur();
    }
  }

  addButton(bar, "Pause", () => playing().pause());
  navigateMenus(() => layouts);
  return { bar, shell, stage: add(shell, "main"), show };
}

/** Plays a game in the shell, with no rewind and no suspend. live-page.ts has those. */
export function runPage<Frame, Chip>(
  game: Game<unknown, string, unknown, unknown, Frame, Chip>,
  controls: Controls,
  devices: Devices<Frame, Chip>,
): void {
  const shell = openShell(game, controls, () => session);
  const session: Session = playOn(devices, game, shell.stage, shell.show);
}
