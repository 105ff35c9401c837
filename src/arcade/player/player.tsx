import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { play, type Session, type Status } from "../../browser/index.ts";
import { Controls } from "../controls.tsx";
import type { Cartridge, Playable } from "../title.ts";
import { useLoaded } from "../use-loaded.ts";
import { Notes } from "./notes.tsx";
import { Notice } from "./notice.tsx";
import { PauseMenu } from "./pause-menu.tsx";
import { Toolbar } from "./toolbar.tsx";

interface PlayerProps {
  readonly title: Playable;
  /** A notice to go above the picture. */
  readonly children?: ComponentChildren;
  load(): Promise<Cartridge>;
}

/** A game's own page. */
export function Player({ title, children, load }: PlayerProps): VNode {
  const { loaded, failure } = useLoaded(load);
  const game = loaded?.game;
  const stage = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<Session>();
  const [status, setStatus] = useState<Status>();

  useLayoutEffect(() => {
    if (!game || !stage.current) return undefined;
    const started = play(game, stage.current, setStatus, loaded.devices);
    setSession(started);
    return started.stop;
  }, [game]);

  useLayoutEffect(() => {
    const arcadeTitle = document.title;
    document.title = `${title.name} · ${arcadeTitle}`;
    return () => {
      document.title = arcadeTitle;
    };
  }, [title.name]);

  // A button that kept the focus would take Space and the arrows away from the game.
  const focusGame = (): void => stage.current?.focus();
  useLayoutEffect(() => {
    if (!status?.paused) focusGame();
  }, [status?.paused]);

  const running = session && status && { session, status };
  return (
    <div class="player" onPointerUp={() => status?.paused || focusGame()}>
      <header>
        <a class="button" href="#/">
          ‹ Arcade
        </a>
        <h1>{title.name}</h1>
        {running && <Toolbar {...running} />}
      </header>
      <main>
        {[...(status?.problems ?? []), ...(failure ? [failure] : [])].map((problem) => (
          <Notice key={problem} role="alert" onDismiss={focusGame}>
            {problem}
          </Notice>
        ))}
        {children && <Notice onDismiss={focusGame}>{children}</Notice>}
        <div class="stage" ref={stage} role="application" aria-label={title.name} tabIndex={-1} />
        <Notes notes={status?.notes ?? []} />
      </main>
      <aside aria-label="Controls">{status && <Controls title={title} keyNames={status.view.keyNames} />}</aside>
      {game && running && status.paused && <PauseMenu title={title} game={game} {...running} />}
    </div>
  );
}
