import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Replay } from "../../core/index.ts";
import { PixelText } from "../pixel-text.tsx";
import type { Playable } from "../title.ts";
import { BackButton, type Running } from "./frame.tsx";
import { KeyChooser } from "./key-chooser.tsx";
import type { Live } from "./live.ts";
import { saveScreenshot } from "./screenshot.ts";
import { PictureSettings, PlaySettings } from "./settings.tsx";

/** A game's own parts of the menu. */
export interface MenuFittings {
  readonly actions: ComponentChildren;
  /** Takes the place of the usual choice of keys. */
  readonly keys: ComponentChildren;
}

interface PauseMenuProps extends Running {
  readonly title: Playable;
  readonly live: Live;
  readonly fitted?: MenuFittings;
  readonly onBack?: () => void;
  onWatch(replay: Replay): void;
}

export function PauseMenu({ title, live, fitted, onBack, onWatch, ...running }: PauseMenuProps): VNode {
  const { session, status } = running;
  const { game, deck, cartridge } = live;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const last = live.lastReplay();
  const isUnfinished = deck.run?.standing.over === false;
  const [search, setSearch] = useState<VNode>();

  async function showMe(): Promise<void> {
    const { ShowMe } = await import("../editor/show-me.tsx");
    const setup = cartridge.levelSetup?.(deck.state);
    setSearch(<ShowMe cartridge={cartridge} setup={setup} onWatch={onWatch} onClose={() => setSearch(undefined)} />);
  }

  // The picture's settings go in whichever column is the shorter.
  const hasManyKeys = fitted !== undefined || Object.keys(title.controls).length > 8;
  const picture = <PictureSettings title={title} canSmooth={cartridge.extras.smooth !== undefined} {...running} />;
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
        {fitted?.actions}
        {isUnfinished && cartridge.levelSetup && (
          <button type="button" onClick={showMe}>
            Show me this level
          </button>
        )}
        {last && (
          <button type="button" onClick={() => onWatch(last)}>
            Watch the last run
          </button>
        )}
        <button type="button" onClick={() => saveScreenshot(title.name)}>
          Save a screenshot
        </button>
        <BackButton onBack={onBack} label={isUnfinished ? "Leave, and finish later" : "Leave for the arcade"} />
      </div>
      <div>
        <PlaySettings game={game} {...running} />
        {hasManyKeys && picture}
      </div>
      <div>
        {!hasManyKeys && picture}
        {fitted?.keys ?? (
          <KeyChooser title={title} status={status} onChoose={(keys) => session.change({ game: game.id, keys })} />
        )}
      </div>
      {search}
    </dialog>
  );
}
