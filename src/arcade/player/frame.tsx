import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Session, Status } from "../../browser/index.ts";
import type { Note } from "../../core/index.ts";
import type { Playable } from "../../games/manifest.ts";
import { Controls } from "../ui/controls.tsx";
import { usePageTitle } from "../ui/use-page-title.ts";
import { Notes } from "./notes.tsx";
import { Notice } from "./notice.tsx";
import { Toolbar } from "./toolbar.tsx";

export interface Running {
  readonly session: Session;
  readonly status: Status;
}

interface FrameProps {
  readonly title: Playable;
  readonly problems: readonly string[];
  readonly stage?: RefObject<HTMLDivElement | null>;
  readonly running?: Running;
  readonly notes?: readonly Note[];
  /** Goes above the picture. */
  readonly notice?: ComponentChildren;
  /** More buttons for the toolbar. */
  readonly tools?: ComponentChildren;
  /** Shown for a moment in place of the notes. */
  readonly news?: string;
  /** Goes below the picture, or beside it on a phone that is held sideways. */
  readonly below?: ComponentChildren;
  /** A replay's controls. With these the page is a menu, and the picture does not want the keys. */
  readonly transport?: ComponentChildren;
  readonly children?: ComponentChildren;
  /** Without this, the way out is to the cabinet. */
  readonly onBack?: () => void;
}

export const BackButton = ({ onBack, label }: { onBack?: () => void; label: ComponentChildren }): VNode =>
  onBack ? (
    <button type="button" data-back onClick={onBack}>
      ‹ <span>Back</span>
    </button>
  ) : (
    <a class="button" href="#/" data-back>
      {label}
    </a>
  );

/** A screen that dims because nobody has touched it would end a game played with a pad. */
function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    const lock = wanted ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
    return () => void lock?.then((held) => held?.release());
  }, [wanted]);
}

/** The page round a game or a replay. */
export function Frame({ title, problems, stage, running, notes = [], transport, ...slots }: FrameProps): VNode {
  const isPlaying = running?.status.paused === false;
  usePageTitle(title.name);
  useWakeLock(isPlaying);

  // A button that kept the focus would take Space and the arrows away from the game.
  const focusGame = (): void => {
    if (isPlaying && !transport) stage?.current?.focus();
  };
  useLayoutEffect(focusGame, [isPlaying]);

  const { crt, effects } = running?.status.settings ?? {};
  return (
    <div class="player" data-pad={transport || !running ? "menu" : undefined} onPointerUp={focusGame}>
      <header>
        <BackButton
          onBack={slots.onBack}
          label={
            <>
              ‹ <span>Arcade</span>
            </>
          }
        />
        <h1>{title.name}</h1>
        {running && <Toolbar {...running} pauses={!transport} tools={slots.tools} />}
      </header>
      <main>
        <div class="notices">
          {[...new Set([...(running?.status.problems ?? []), ...problems])].map((problem) => (
            <Notice key={problem} role="alert" onDismiss={focusGame}>
              {problem}
            </Notice>
          ))}
          {slots.notice && <Notice onDismiss={focusGame}>{slots.notice}</Notice>}
        </div>
        <div
          class={crt && effects ? `stage crt ${title.machine}` : "stage"}
          ref={stage}
          role="application"
          aria-label={title.name}
          tabIndex={-1}
        />
        <div class="strip">
          <Notes notes={notes} />
          <div class="news" aria-live="polite">
            {slots.news && <p>★ {slots.news}</p>}
          </div>
        </div>
        <div class="below">
          {transport}
          {slots.below}
        </div>
      </main>
      <aside aria-label="Controls">
        {running && <Controls title={title} keyNames={running.status.view.keyNames} />}
      </aside>
      {slots.children}
    </div>
  );
}
