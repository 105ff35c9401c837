import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Status } from "../../browser/index.ts";
import type { Bindings, KeyChoice } from "../../core/index.ts";
import type { Playable } from "../../games/manifest.ts";
import { KeyCaps } from "../ui/controls.tsx";

/** Gives `button` a new main key. If that was another button's main key, the two swap. */
function choose(keys: Bindings, buttons: readonly string[], button: string, code: string): KeyChoice {
  const mainKeyOf = (other: string): string => (keys[other][0] === code ? keys[button][0] : keys[other][0]);
  const losers = buttons.filter((other) => keys[other].includes(code));
  return { ...Object.fromEntries(losers.map((other) => [other, mainKeyOf(other)])), [button]: code };
}

interface KeyChooserProps {
  readonly title: Playable;
  readonly status: Status;
  /** `null` goes back to the usual keys. */
  onChoose(keys: KeyChoice | null): void;
}

export function KeyChooser({ title, status, onChoose }: KeyChooserProps): VNode {
  const [waiting, setWaiting] = useState<string>();
  const { fixedControls = [] } = title;
  const buttons = Object.keys(title.controls).filter((button) => !fixedControls.includes(button));

  function takeKey(event: KeyboardEvent): void {
    if (!waiting || event.code === "Tab") return;
    // Neither the button, the dialog nor the arcade's shortcuts may act on it.
    event.preventDefault();
    event.stopPropagation();
    const isReserved =
      event.code.startsWith("Meta") || fixedControls.some((button) => status.keys[button].includes(event.code));
    if (event.repeat || !event.code || isReserved) return;
    if (event.code !== "Escape") onChoose(choose(status.keys, buttons, waiting, event.code));
    setWaiting(undefined);
  }

  return (
    <section>
      <h3>Keys</h3>
      <div class="key-chooser">
        {buttons.map((button) => (
          <button
            type="button"
            key={button}
            onClick={({ currentTarget }) => {
              currentTarget.focus(); // Safari does not, and the key would go elsewhere.
              setWaiting(button);
            }}
            onKeyDown={takeKey}
            onBlur={() => setWaiting(undefined)}
          >
            {title.controls[button]}{" "}
            <span>{waiting === button ? "Press a key…" : <KeyCaps names={status.view.keyNames[button]} />}</span>
          </button>
        ))}
        <button type="button" onClick={() => onChoose(null)}>
          Restore the usual keys
        </button>
      </div>
      <small>
        Choose a move to change its first key. Unless the game uses them, P or Esc pauses, M mutes and F fills the
        screen.
      </small>
    </section>
  );
}
