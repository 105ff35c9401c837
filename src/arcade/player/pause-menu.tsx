import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SCALINGS } from "../../browser/fit.ts";
import type { Session, Status } from "../../browser/index.ts";
import type { AnyGame } from "../../core/index.ts";
import { PadSetup } from "../pad-setup.tsx";
import { PixelText } from "../pixel-text.tsx";
import type { Playable } from "../title.ts";
import { Toggle } from "../toggle.tsx";
import { KeyChooser } from "./key-chooser.tsx";
import { Volume } from "./toolbar.tsx";

const SCALING_LABELS = { best: "Best fit", whole: "Whole pixels", fill: "Fill at 4:3" };

interface PauseMenuProps {
  readonly title: Playable;
  readonly game: AnyGame;
  readonly session: Session;
  readonly status: Status;
}

export function PauseMenu({ title, game, session, status }: PauseMenuProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} class="pause-menu" aria-label="Paused" onClose={() => session.resume()}>
      <h2>
        <PixelText text="PAUSED" />
      </h2>
      <div class="actions">
        <button type="button" class="primary" onClick={() => session.resume()}>
          Resume
        </button>
        {status.pauseActions.map(({ label, button }) => (
          <button type="button" key={label} onClick={() => session.resume(button)}>
            {label}
          </button>
        ))}
        <a class="button" href="#/">
          Leave for the arcade
        </a>
      </div>
      <section>
        <h3>Settings</h3>
        <div class="volume">
          Volume <Volume session={session} status={status} />
        </div>
        <fieldset>
          <legend>Picture</legend>
          {SCALINGS.map((scaling) => (
            <label key={scaling}>
              <input
                type="radio"
                name="scaling"
                checked={status.settings.scaling === scaling}
                onChange={() => session.change({ scaling })}
              />{" "}
              {SCALING_LABELS[scaling]}
            </label>
          ))}
        </fieldset>
        {navigator.maxTouchPoints > 0 && (
          <Toggle
            label="Stick on the right"
            hint="Swaps the sides of the touch controls."
            on={status.settings.leftHanded}
            onChange={(leftHanded) => session.change({ leftHanded })}
          />
        )}
        {Object.entries(game.switches).map(([id, { label, hint }]) => (
          <Toggle
            key={id}
            label={label}
            hint={hint}
            on={status.view.switches[id]}
            onChange={(on) => session.change({ game: game.id, switches: { [id]: on } })}
          />
        ))}
        <PadSetup onChange={session.change} />
      </section>
      {Object.keys(title.controls).length > 0 && (
        <KeyChooser title={title} status={status} onChoose={(keys) => session.change({ game: game.id, keys })} />
      )}
    </dialog>
  );
}
