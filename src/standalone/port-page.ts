// The shell round a ported program, whatever its machine. It adds the on-screen keyboard, and a way to start again.
import type { Devices } from "../browser/devices.ts";
import { playOnlyOn, type Session, type Status } from "../browser/play.ts";
import { createPortControls, type Port, type PortControls } from "../browser/ported/port.ts";
import { resumeOnKey } from "../browser/ported/resume-key.ts";
import { showKeyboard } from "../browser/ported/screen-keyboard.ts";
import type { Game } from "../core/index.ts";
import { add } from "./add-element.ts";
import { ask } from "./ask.ts";
import { addKeyboardPlace } from "./keyboard-place.ts";
import { openShell } from "./page.ts";

const RESTART = "Restart";
const QUESTION = "Restart the program? The game in progress ends. The files that it has saved are kept.";

/** `open` is called again for each restart. */
export async function runPortPage(open: () => Promise<Port>, devices: Devices): Promise<void> {
  let port = await open().catch((error: Error) => {
    add(document.body, "p", { role: "alert", textContent: error.message });
    throw error;
  });
  let controls: PortControls;
  let session: Session;
  let status: Status;
  let keyboardOut: AbortController | undefined;

  const { bar, shell, stage, show } = openShell(
    port.game,
    { pause: "Pause" },
    () => session,
    (addAction) => addAction(RESTART, restart, QUESTION),
  );

  function putKeyboardAway(): void {
    keyboardOut?.abort();
    keyboardOut = undefined;
  }

  function bringKeyboardOut(takesFocus: boolean): void {
    const place = addKeyboardPlace(shell);
    keyboardOut = new AbortController();
    keyboardOut.signal.onabort = () => place.remove();
    const options = {
      layout: port.keyboard,
      controls,
      takesFocus,
      pads: () => status.settings.pads,
      onRestart: () => ask(shell, RESTART, restart, QUESTION),
      onClose: putKeyboardAway,
    };
    showKeyboard(add(place, "div"), options, keyboardOut.signal);
  }

  const toggleKeyboard = (takesFocus: boolean): void =>
    keyboardOut ? putKeyboardAway() : bringKeyboardOut(takesFocus);

  function start(): void {
    controls = createPortControls(port);
    controls.onCommand = (command) => (command === "pause" ? session.pause() : toggleKeyboard(true));
    const game = { ...controls.game, assist: controls.route } as Game;
    session = playOnlyOn(devices, game, stage, (changed) => {
      status = changed;
      show({ ...status, problems: [...port.notes, ...status.problems] });
    });
  }

  async function restart(): Promise<void> {
    session.pause();
    port = await open();
    session.stop();
    putKeyboardAway();
    start();
  }

  const button = add(bar, "button", {
    textContent: "Keys",
    ariaLabel: port.keyboard.name,
    onclick({ detail }) {
      button.blur();
      toggleKeyboard(!detail);
    },
  });
  addEventListener("keydown", (event) => status.paused && resumeOnKey(event, status.keys.pause, session.resume));
  start();
}
