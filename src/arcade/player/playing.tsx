import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Status } from "../../browser/index.ts";
import { type Opening, REWIND, type Replay } from "../../core/index.ts";
import { openPreferences } from "../preferences.ts";
import type { Cartridge, Playable } from "../title.ts";
import { useLoaded } from "../use-loaded.ts";
import { Frame, type Running } from "./frame.tsx";
import { type Live, playLive } from "./live.ts";
import { type MenuFittings, PauseMenu } from "./pause-menu.tsx";
import { RewindButton } from "./toolbar.tsx";

/** A game's own parts of the page. */
export interface Fittings extends MenuFittings {
  readonly tools: ComponentChildren;
  readonly below: ComponentChildren;
}

export interface PlayerProps {
  readonly title: Playable;
  /** A notice to go above the picture. */
  readonly children?: ComponentChildren;
  /** A run to begin with. */
  readonly opening?: (cartridge: Cartridge) => Opening;
  /** Makes the opening a trial, which ends the page when it does. */
  readonly isTrial?: boolean;
  /** Without this, the way out is to the cabinet. */
  readonly onBack?: () => void;
  fittings?(running: Running): Fittings | undefined;
  load(report: (problem: string) => void): Promise<Cartridge>;
}

const NEWS_MS = 4000;

/** A game in play, in its page. */
export function Playing({
  title,
  children,
  opening,
  isTrial,
  onBack,
  fittings,
  load,
  onWatch,
}: PlayerProps & { onWatch(replay: Replay): void }): VNode {
  const { loaded, failure } = useLoaded(async () => {
    const cartridge = await load(report);
    return { cartridge, opening: opening?.(cartridge) };
  });
  const stage = useRef<HTMLDivElement>(null);
  const [problems, setProblems] = useState<readonly string[]>([]);
  const report = (problem: string): void => setProblems((told) => [...told, problem]);
  const [preferences] = useState(() => openPreferences(report));
  const [live, setLive] = useState<Live>();
  const [status, setStatus] = useState<Status>();
  const [news, setNews] = useState<readonly string[]>([]);
  const [restarts, setRestarts] = useState(0);

  useLayoutEffect(() => {
    if (!loaded || !stage.current) return undefined;
    const started = playLive(loaded.cartridge, stage.current, {
      preferences,
      opening: restarts ? undefined : loaded.opening,
      onLeave: isTrial ? onBack : undefined,
      onChange: setStatus,
      report,
      announce: (item) => setNews((items) => [...items, item]),
      onTaken() {
        report("That game was opened in another tab. If it has stopped there, it carries on here.");
        setRestarts((count) => count + 1);
      },
    });
    setLive(started);
    return started.stop;
  }, [loaded, restarts]);

  useEffect(() => {
    const timer = news[0] ? setTimeout(() => setNews((items) => items.slice(1)), NEWS_MS) : undefined;
    return () => clearTimeout(timer);
  }, [news[0]]);

  const running = live && status && { session: live.session, status, preferences };
  const fitted = running && fittings?.(running);
  const rewinding = { ...title, controls: { ...title.controls, [REWIND]: "Rewind" } };
  return (
    <Frame
      title={rewinding}
      problems={failure ? [failure] : problems}
      stage={stage}
      running={running}
      notes={status?.notes}
      notice={children}
      tools={
        <>
          {fitted?.tools}
          {live && <RewindButton onHold={live.holdRewind} />}
        </>
      }
      below={fitted?.below}
      onBack={onBack}
    >
      <div class="news" aria-live="polite">
        {news[0] && <p>★ {news[0]}</p>}
      </div>
      {running?.status.paused && live && (
        <PauseMenu title={rewinding} live={live} fitted={fitted} {...running} onBack={onBack} onWatch={onWatch} />
      )}
    </Frame>
  );
}
