import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Status } from "../../browser/index.ts";
import type { Bindings, KeyChoice } from "../../core/index.ts";
import { KeyCaps } from "../controls.tsx";
import type { Title } from "../title.ts";

/** Gives `button` a new main key. If that was another button's main key, the two swap. */
function choose(keys: Bindings, buttons: readonly string[], button: string, code: string): KeyChoice {
  const mainKeyOf = (other: string): string => (keys[other][0] === code ? keys[button][0] : keys[other][0]);
  return Object.fromEntries(buttons.map((other) => [other, other === button ? code : mainKeyOf(other)]));
}

interface KeyChooserProps {
  readonly title: Title;
  readonly status: Status;
  /** `null` goes back to the usual keys. */
  onChoose(keys: KeyChoice | null): void;
}

export function KeyChooser({ title, status, onChoose }: KeyChooserProps): VNode {
  const [waiting, setWaiting] = useState<string>();

  function takeKey(event: KeyboardEvent): void {
    if (!waiting || event.code === "Tab") return;
    // Neither the button, the dialog nor the arcade's shortcuts may act on it.
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat || !event.code) return;
    if (event.code !== "Escape") onChoose(choose(status.keys, Object.keys(title.controls), waiting, event.code));
    setWaiting(undefined);
  }

  return (
    <section>
      <h3>Keys</h3>
      <div class="key-chooser">
        {Object.entries(title.controls).map(([button, label]) => (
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
            {label}{" "}
            <span>{waiting === button ? "Press a key…" : <KeyCaps names={status.view.keyNames[button]} />}</span>
          </button>
        ))}
        <button type="button" onClick={() => onChoose(null)}>
          Restore the usual keys
        </button>
      </div>
      <small>Choose a move to change its first key. P or Esc pauses, M mutes and F fills the screen.</small>
    </section>
  );
}
