import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Status } from "../../browser/index.ts";
import type { RunChoice } from "../../browser/storage/suspension.ts";
import { REWIND } from "../../core/replay/recorder.ts";
import type { Replay } from "../../core/replay/replay-file.ts";
import type { RunStart } from "../../core/replay/run.ts";
import type { LoadedGame, Playable } from "../../games/manifest.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { Frame, type Running } from "./frame.tsx";
import { LazyPauseMenu } from "./lazy-pause-menu.tsx";
import { type ArcadeLive, playInArcade } from "./live.ts";
import type { WiredGame } from "./load-game.ts";
import type { MenuSlots } from "./pause-menu.tsx";
import { RaceOffer } from "./race/race-offer.tsx";
import { RewindButton } from "./toolbar.tsx";

/** A game's own parts of the page. */
export interface PlayerSlots extends MenuSlots {
  readonly tools: ComponentChildren;
  readonly below: ComponentChildren;
}

export interface PlayerProps {
  readonly title: Playable;
  /** A notice to go above the picture, unless an unfinished run is being carried on. A phone has it in the pause menu. */
  readonly children?: ComponentChildren;
  /** A run to begin with. */
  readonly runStart?: (loadedGame: LoadedGame) => RunStart;
  /** Which unfinished run to carry on, if not the usual one. */
  readonly choice?: RunChoice;
  /** Makes the opening a trial, which ends the page when it does. */
  readonly isTrial?: boolean;
  /** Without this, the way out is to the cabinet. */
  readonly onBack?: () => void;
  /** A run is over, and the game is in this state. */
  onFinished?(replay: Replay, state: unknown): void;
  slots?(running: Running, live: ArcadeLive): PlayerSlots | undefined;
  load(report: (problem: string) => void): Promise<WiredGame>;
}

const NEWS_MS = 4000;
/** As in phone.css. */
const PHONE = "(width < 36rem), (height < 30rem)";

/** A game in play, in its page. */
export function Playing({
  title,
  children,
  runStart,
  choice,
  isTrial,
  onBack,
  onFinished,
  slots,
  load,
  onWatch,
}: PlayerProps & { onWatch(replay: Replay): void }): VNode {
  const { loaded, failure } = useLoaded(async () => {
    const loadedGame = await load(report);
    return { loadedGame, runStart: runStart?.(loadedGame) };
  });
  const [isPhone] = useState(() => matchMedia(PHONE).matches);
  const stage = useRef<HTMLDivElement>(null);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const report = (problem: string): void => setProblems((told) => (told.includes(problem) ? told : [...told, problem]));
  const [live, setLive] = useState<ArcadeLive>();
  const [status, setStatus] = useState<Status>();
  const [news, setNews] = useState<readonly string[]>([]);
  /** Set each time that play starts again in this page. */
  const [restart, setRestart] = useState<{ choice?: RunChoice }>();

  useLayoutEffect(() => {
    if (!loaded || !stage.current) return undefined;
    const stopped = new AbortController();
    playInArcade(loaded.loadedGame, stage.current, {
      ...(restart ?? { runStart: loaded.runStart, choice }),
      onLeave: isTrial ? onBack : undefined,
      signal: stopped.signal,
      onChange: setStatus,
      onRestart: () => setRestart({}),
      onFinished,
      report,
      announce: (item) => setNews((items) => [...items, item]),
    }).then((started) => stopped.signal.aborted || setLive(started));
    return () => {
      stopped.abort();
      setLive(undefined);
    };
  }, [loaded, restart]);

  useEffect(() => {
    const timer = news[0] ? setTimeout(() => setNews((items) => items.slice(1)), NEWS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [news[0]]);

  // Leaving the window pauses the game, but its menu must not take the keyboard from an editor beside it.
  const isWriting = useMemo(() => document.activeElement?.matches("[contenteditable]"), [status?.paused]);
  const running = live && status && { session: live.session, status };
  const fitted = running && slots?.(running, live);
  const hasEnded = live?.hasGhosts && (live.recorder.run?.runStatus.over || live.race?.result() !== undefined);
  const rewinding = { ...title, controls: { ...title.controls, [REWIND]: "Rewind" } };
  return (
    <Frame
      title={rewinding}
      problems={failure ? [failure] : problems}
      stage={stage}
      running={running}
      notes={status?.notes}
      notice={live && !live.wasResumed && !isPhone && children}
      tools={
        <>
          {fitted?.tools}
          {live && <RewindButton onHold={live.holdRewind} />}
        </>
      }
      news={news[0]}
      below={fitted?.below ?? (hasEnded && <RaceOffer as="RaceBar" live={live} onRestart={() => setRestart({})} />)}
      onBack={onBack}
    >
      {running?.status.paused && isWriting && (
        <button type="button" class="primary resume" onClick={() => running.session.resume()}>
          Resume
        </button>
      )}
      {running?.status.paused && live && !isWriting && (
        <LazyPauseMenu
          title={rewinding}
          live={live}
          fitted={fitted}
          notice={isPhone && children}
          {...running}
          onBack={onBack}
          onWatch={onWatch}
          onRestart={() => setRestart({})}
          onSwitch={(chosen) => setRestart({ choice: chosen })}
        />
      )}
    </Frame>
  );
}
