import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RunChoice } from "../../browser/storage/suspension.ts";
import type { PauseAction } from "../../core/index.ts";
import type { Replay } from "../../core/replay/replay-file.ts";
import type { Playable } from "../../games/manifest.ts";
import { describeRun } from "../ui/describe-run.ts";
import { PixelText } from "../ui/pixel-text.tsx";
import { Question } from "../ui/question.tsx";
import { BackButton, type Running } from "./frame.tsx";
import { KeyChooser } from "./key-chooser.tsx";
import type { ArcadeLive } from "./live.ts";
import { RaceOffer } from "./race/race-offer.tsx";
import { saveScreenshot } from "./screenshot.ts";
import { PictureSettings, PlaySettings } from "./settings.tsx";
import { StartAgain } from "./start-again.tsx";
import "./pause-menu.css";

/** A game's own parts of the menu. */
export interface MenuSlots {
  readonly actions: ComponentChildren;
  /** Takes the place of the usual choice of keys. */
  readonly keys: ComponentChildren;
}

export interface PauseMenuProps extends Running {
  readonly title: Playable;
  readonly live: ArcadeLive;
  readonly fitted?: MenuSlots;
  readonly notice?: ComponentChildren;
  readonly onBack?: () => void;
  onWatch(replay: Replay): void;
  /** Leaves this run for later, and carries on another or none. */
  onSwitch(choice: RunChoice): void;
  onRestart(): void;
}

const MOST_OTHER_RUNS = 3;

export function PauseMenu({
  title,
  live,
  fitted,
  notice,
  onBack,
  onWatch,
  onSwitch,
  onRestart,
  ...running
}: PauseMenuProps): VNode {
  const { session, status } = running;
  const { game, recorder, loadedGame } = live;
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const last = live.lastReplay();
  const isUnfinished = recorder.run?.runStatus.over === false;
  const [search, setSearch] = useState<VNode>();
  const [asking, setAsking] = useState<PauseAction>();

  async function showMe(): Promise<void> {
    const { ShowMe } = await import("./solver/show-me.tsx");
    const setup = loadedGame.levelSetup?.(recorder.state);
    setSearch(<ShowMe loadedGame={loadedGame} setup={setup} onWatch={onWatch} onClose={() => setSearch(undefined)} />);
  }

  // The picture's settings go in whichever column is the shorter.
  const hasManyKeys = fitted !== undefined || Object.keys(title.controls).length > 8;
  const picture = (
    <PictureSettings title={title} canSmooth={loadedGame.replaySupport.smooth !== undefined} {...running} />
  );
  return (
    <dialog ref={dialog} class="pause-menu" aria-label="Paused" onClose={() => session.resume()}>
      <h2>
        <PixelText text="PAUSED" />
      </h2>
      <div class="actions">
        <button type="button" class="primary" onClick={() => session.resume()}>
          Resume
        </button>
        {status.pauseActions.map((action) => (
          <button
            type="button"
            key={action.label}
            onClick={() => (action.question ? setAsking(action) : session.resume(action.button))}
          >
            {action.label}
          </button>
        ))}
        {fitted?.actions}
        {loadedGame.build && !fitted && <StartAgain live={live} onStart={() => onSwitch("none")} />}
        {isUnfinished && loadedGame.levelSetup && (
          <button type="button" onClick={showMe}>
            Show me this level
          </button>
        )}
        {last && (
          <button type="button" onClick={() => onWatch(last)}>
            Watch the last run
          </button>
        )}
        {live.hasGhosts && <RaceOffer as="RaceButtons" live={live} onRestart={onRestart} />}
        {live.otherRuns.slice(0, MOST_OTHER_RUNS).map((run) => (
          <button type="button" key={run.id} onClick={() => onSwitch({ id: run.id })}>
            Carry on another game: {describeRun(run)}
          </button>
        ))}
        <button type="button" onClick={() => saveScreenshot(title.name)}>
          Save a screenshot
        </button>
        <BackButton onBack={onBack} label={isUnfinished ? "Leave, and finish later" : "Leave for the arcade"} />
      </div>
      {notice && <div class="notice">{notice}</div>}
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
      {asking && (
        <Question
          label="Are you sure?"
          yes={asking.label}
          onYes={() => session.resume(asking.button)}
          onClose={() => setAsking(undefined)}
        >
          {asking.question}
        </Question>
      )}
    </dialog>
  );
}
