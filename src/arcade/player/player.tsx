import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createMouse, play, type Session, type Status } from "../../browser/index.ts";
import { Controls } from "../controls.tsx";
import { type Title, useLoaded } from "../title.ts";
import { Notes } from "./notes.tsx";
import { Notice } from "./notice.tsx";
import { PauseMenu } from "./pause-menu.tsx";
import { Toolbar } from "./toolbar.tsx";

/** A game's own page. */
export function Player({ title }: { title: Title }): VNode {
  const { demo, failure } = useLoaded(title);
  const stage = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<Session>();
  const [status, setStatus] = useState<Status>();

  useLayoutEffect(() => {
    if (!demo || !stage.current) return undefined;
    const started = play(demo.game, stage.current, setStatus, createMouse);
    setSession(started);
    return started.stop;
  }, [demo]);

  // A button that kept the focus would take Space and the arrows away from the game.
  const focusGame = (): void => stage.current?.focus();
  useLayoutEffect(() => {
    if (!status?.paused) focusGame();
  }, [status?.paused]);

  const running = session && status && { session, status };
  return (
    <div class="player">
      <header onPointerUp={focusGame}>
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
        <div class="stage" ref={stage} role="application" aria-label={title.name} tabIndex={-1} />
        <Notes notes={status?.notes ?? []} />
      </main>
      <aside aria-label="Controls">{status && <Controls title={title} keyNames={status.view.keyNames} />}</aside>
      {demo && running && status.paused && <PauseMenu title={title} game={demo.game} {...running} />}
    </div>
  );
}
