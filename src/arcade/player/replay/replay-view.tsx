import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { play, type Session, type Status } from "../../../browser/index.ts";
import { playbackSettingsOf } from "../../../browser/live-play.ts";
import type { AnyGame } from "../../../core/game.ts";
import { createPlayback } from "../../../core/replay/playback.ts";
import type { StateSource } from "../../../core/replay/recorder.ts";
import { encodeReplay, type Replay } from "../../../core/replay/replay-file.ts";
import type { RunStart } from "../../../core/replay/run.ts";
import { withCommas } from "../../../core/with-commas.ts";
import { settings } from "../../storage/settings.ts";
import { Share } from "../../ui/share.tsx";
import { Frame } from "../frame.tsx";
import { raceLink } from "../race/links.ts";
import { type Checked, checkReplay } from "./check.ts";
import { Checking, useChecking } from "./checking.tsx";
import { ReplayControls } from "./replay-controls.tsx";

const SPEEDS = [1, 2, 4, 8, 0.5];
/** How often the position is shown afresh. */
const POSITION_MS = 250;

export interface ReplayViewProps {
  readonly replay: Replay;
  /** Without this, the way out is to the cabinet. */
  readonly onBack?: () => void;
  onTakeOver(runStart: RunStart | undefined, game: Pick<Checked, "title" | "loadedGame">): void;
}

/** A replay being watched, in its page. */
export function ReplayView(props: ReplayViewProps): VNode {
  const { loaded, ...checking } = useChecking((onProgress, signal) => checkReplay(props.replay, onProgress, signal));
  return loaded ? <Showing {...props} {...loaded} /> : <Checking {...checking} onBack={props.onBack} />;
}

function Showing({
  title,
  loadedGame,
  hasOriginals,
  replayPlayer,
  replay,
  onBack,
  onTakeOver,
}: ReplayViewProps & Checked): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const [playbackSettings] = useState(() => ({ ...playbackSettingsOf(settings.read()), speed: 1 }));
  const [session, setSession] = useState<Session>();
  const [status, setStatus] = useState<Status>();
  const [, setPosition] = useState<string>();
  const showPosition = (): void =>
    setPosition(`${replayPlayer.mode} ${Math.floor(replayPlayer.now.ms / POSITION_MS / playbackSettings.speed)}`);
  const [isSharing, setSharing] = useState(false);

  useLayoutEffect(() => {
    const projected = createPlayback(
      loadedGame,
      () => replayPlayer,
      () => playbackSettings,
    );
    const game: AnyGame<StateSource> = {
      ...projected,
      thumbs: undefined,
      isTyping: undefined,
      textField: undefined,
      targets: undefined,
      wantsPointer: undefined,
      // With no keys of its own, the replay leaves them all to the page.
      keys: Object.fromEntries(Object.keys(projected.keys).map((button) => [button, []])),
      // The game's hints are for a player.
      notes: (source, view) =>
        (projected.notes?.(source, { ...view, keyNames: loadedGame.game.keys }) ?? []).filter(({ label }) => label),
      tick(source, input) {
        const tick = projected.tick(source, input);
        showPosition();
        return tick;
      },
    };
    const started = play(game, stage.current as HTMLElement, setStatus, loadedGame.devices);
    setSession(started);
    return started.stop;
  }, []);

  useLayoutEffect(() => {
    if (replayPlayer.mode === "ended" && status?.paused === false) session?.pause();
  });

  function seek(ticks: number): void {
    replayPlayer.seek(ticks);
    showPosition();
    session?.refresh();
  }

  const controls = session && status && (
    <ReplayControls
      replay={replay}
      replayPlayer={replayPlayer}
      paused={status.paused}
      speed={playbackSettings.speed}
      onToggle={() => {
        if (replayPlayer.mode === "ended") seek(0);
        if (status.paused) session.resume();
        else session.pause();
      }}
      onSeek={seek}
      onStep={(ticks) => {
        session.pause();
        seek(replayPlayer.now.ticks + ticks);
      }}
      onSpeed={() => {
        playbackSettings.speed = SPEEDS[(SPEEDS.indexOf(playbackSettings.speed) + 1) % SPEEDS.length];
        session.refresh();
      }}
      onShare={() => {
        session.pause();
        setSharing(true);
      }}
      // A replay that was opened within a page has a step in the history, which the race takes over.
      onRace={title.loadRacing && (() => location[onBack ? "replace" : "assign"](raceLink(replay)))}
      onTakeOver={
        replayPlayer.mode === "ended" ? undefined : () => onTakeOver(replayPlayer.takeOver(), { title, loadedGame })
      }
    />
  );
  const caption = [
    `${replay.table}: ${withCommas(replay.score)}`,
    replay.assisted && "assisted",
    hasOriginals && "on the original layouts, which need the disc",
  ]
    .filter(Boolean)
    .join(", ");

  return (
    <Frame
      title={{ ...title, name: `${title.name} replay`, controls: {} }}
      stage={stage}
      running={session && status && { session, status }}
      notes={[...(status?.notes ?? []), { text: caption }]}
      problems={[]}
      onBack={onBack}
      transport={controls}
    >
      {isSharing && (
        <Share
          what="replay"
          text={encodeReplay(replay)}
          page="watch"
          fileName={`${replay.game}-${replay.score}.replay`}
          onClose={() => setSharing(false)}
        />
      )}
    </Frame>
  );
}
