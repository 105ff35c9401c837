import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  asThumb,
  type KeyChoices,
  STICK_USES,
  THUMBS,
  type Thumb,
  type ThumbKeys,
} from "../../../browser/ported/bbc/key-choices.ts";
import { everyLegend, faceOf } from "../../../browser/ported/bbc/legends.ts";
import { keyName } from "../../../core/input.ts";
import type { KeyChange } from "../../storage/key-choices.ts";
import { KeyCaps } from "../../ui/controls.tsx";
import { Toggle } from "../../ui/toggle.tsx";

const LEGENDS = everyLegend();

const THUMB_LABELS = {
  left: "Left",
  right: "Right",
  up: "Up",
  down: "Down",
  fire: "Fire",
  second: "Button 2",
  third: "Button 3",
};
const STICK_LABELS = { both: "Keys and joystick", keys: "Keys", joystick: "Joystick" };

const ARROWS: Readonly<Record<string, Thumb>> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

/** What a key of the player's can work, and its label. */
const TARGETS = new Map([
  ...LEGENDS.map((legend) => [legend, faceOf(legend)] as const),
  ...THUMBS.map((thumb) => [asThumb(thumb), `Pad: ${THUMB_LABELS[thumb]}`] as const),
]);

/** Rewind, pause, and a key that the browser keeps. */
const isReserved = (code: string): boolean => /^(Page|Meta|$)/.test(code);

interface SettingsProps {
  readonly choices: KeyChoices;
  onChange(change: KeyChange): void;
}

/** Makes any key of the player's work any key of the BBC's. */
export function OwnKeys({ choices: { keys }, onChange }: SettingsProps): VNode {
  const [target, setTarget] = useState("Z");
  const [isWaiting, setWaiting] = useState(false);
  const arrows = Object.entries(ARROWS);
  const areArrowsStick = arrows.every(([code, thumb]) => keys[code] === asThumb(thumb));

  function takeKey(event: KeyboardEvent): void {
    if (!isWaiting) return;
    // Neither the button, the dialog nor the arcade's shortcuts may act on it.
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat || isReserved(event.code)) return;
    onChange({ keys: { [event.code]: target } });
    setWaiting(false);
  }

  return (
    <section>
      <h3>Your keys</h3>
      <Toggle
        label="Arrow keys as the stick"
        hint="They then do what a pad's stick does."
        on={areArrowsStick}
        onChange={(on) =>
          onChange({ keys: Object.fromEntries(arrows.map(([code, thumb]) => [code, on ? asThumb(thumb) : ""])) })
        }
      />
      <div class="key-map">
        <label>
          BBC key
          <select value={target} onChange={({ currentTarget }) => setTarget(currentTarget.value)}>
            {[...TARGETS].map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <button
          type="button"
          onClick={({ currentTarget }) => {
            currentTarget.focus(); // Safari does not, and the key would go elsewhere.
            setWaiting(!isWaiting);
          }}
          onKeyDown={takeKey}
          onBlur={() => setWaiting(false)}
        >
          {isWaiting ? "Press your key…" : `Choose a key for ${TARGETS.get(target)}`}
        </button>
        {Object.entries(keys)
          .filter(([code]) => !(areArrowsStick && code in ARROWS))
          .map(([code, works]) => (
            <div key={code}>
              <span>
                <KeyCaps names={[keyName(code)]} /> works {TARGETS.get(works)}
              </span>
              <button
                type="button"
                aria-label={`Forget ${keyName(code)}`}
                onClick={() => onChange({ keys: { [code]: "" } })}
              >
                Forget
              </button>
            </div>
          ))}
      </div>
      <small>
        Any other key is the BBC's in the same place. Left Alt (Option) or Page Down pauses, and Right Alt or Page Up
        rewinds.
      </small>
    </section>
  );
}

/** Chooses what a pad and the touch controls work. */
export function PadKeys({ choices: { thumbs, stick }, guess, onChange }: SettingsProps & { guess: ThumbKeys }): VNode {
  return (
    <section>
      <h3>Pad and touch</h3>
      <div class="key-map">
        <label>
          Stick and Fire
          <select
            value={stick}
            onChange={({ currentTarget }) => onChange({ stick: STICK_USES[currentTarget.selectedIndex] })}
          >
            {STICK_USES.map((use) => (
              <option key={use} value={use}>
                {STICK_LABELS[use]}
              </option>
            ))}
          </select>
        </label>
        {THUMBS.slice(stick === "joystick" ? THUMBS.indexOf("second") : 0).map((thumb) => (
          <label key={thumb}>
            {THUMB_LABELS[thumb]}
            <select
              aria-label={THUMB_LABELS[thumb]}
              value={thumbs[thumb] ?? ""}
              onChange={({ currentTarget }) => onChange({ thumbs: { [thumb]: currentTarget.value } })}
            >
              <option value="">Guess ({faceOf(guess[thumb])})</option>
              {LEGENDS.map((legend) => (
                <option key={legend} value={legend}>
                  {faceOf(legend)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      <small>A guess follows the keys that the game is asking about.</small>
    </section>
  );
}
