import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { play, type Session, type Status } from "../../browser/index.ts";
import { type AnyGame, encodeReplay, type Opening, project, type Reel, type Replay } from "../../core/index.ts";
import { Frame } from "../player/frame.tsx";
import { openPreferences } from "../preferences.ts";
import { Share } from "../share.tsx";
import { useLoaded } from "../use-loaded.ts";
import { type Checked, checkReplay } from "./check.ts";
import { Transport } from "./transport.tsx";

const SPEEDS = [1, 2, 4, 8, 0.5];
/** How often the position is shown afresh. */
const POSITION_MS = 250;

export interface ScreeningProps {
  readonly replay: Replay;
  /** If it has been played through already. */
  readonly checked?: Checked;
  /** Without this, the way out is to the cabinet. */
  readonly onBack?: () => void;
  onTakeOver(opening: Opening | undefined, game: Omit<Checked, "viewer">): void;
}

/** A replay being watched, in its page. */
export function Screening(props: ScreeningProps): VNode {
  const { loaded, failure } = useLoaded(async () => props.checked ?? checkReplay(props.replay));
  if (loaded) return <Showing {...props} {...loaded} />;
  return (
    <Frame
      title={{ name: "Replay", machine: "modern", controls: {} }}
      problems={failure ? [failure] : []}
      onBack={props.onBack}
    />
  );
}

function Showing({ title, cartridge, viewer, replay, onBack, onTakeOver }: ScreeningProps & Checked): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const [preferences] = useState(() => openPreferences(() => undefined));
  const [projection] = useState(() => ({ ...preferences.projection, speed: 1 }));
  const [session, setSession] = useState<Session>();
  const [status, setStatus] = useState<Status>();
  const [, setPosition] = useState<string>();
  const showPosition = (): void =>
    setPosition(`${viewer.mode} ${Math.floor(viewer.now.ms / POSITION_MS / projection.speed)}`);
  const [isSharing, setSharing] = useState(false);

  useLayoutEffect(() => {
    const projected = project(
      cartridge,
      () => viewer,
      () => projection,
    );
    const game: AnyGame<Reel> = {
      ...projected,
      thumbs: undefined,
      isTyping: undefined,
      wantsPointer: undefined,
      // With no keys of its own, the replay leaves them all to the page.
      keys: Object.fromEntries(Object.keys(projected.keys).map((button) => [button, []])),
      // The game's hints are for a player.
      notes: (reel, view) =>
        (projected.notes?.(reel, { ...view, keyNames: cartridge.game.keys }) ?? []).filter(({ label }) => label),
      tick(reel, input) {
        const tick = projected.tick(reel, input);
        showPosition();
        return tick;
      },
    };
    const started = play(game, stage.current as HTMLElement, setStatus, cartridge.devices);
    setSession(started);
    return started.stop;
  }, []);

  useLayoutEffect(() => {
    if (viewer.mode === "ended" && status?.paused === false) session?.pause();
  });

  function seek(ticks: number): void {
    viewer.seek(ticks);
    showPosition();
    session?.refresh();
  }

  const controls = session && status && (
    <Transport
      replay={replay}
      viewer={viewer}
      paused={status.paused}
      speed={projection.speed}
      onToggle={() => {
        if (viewer.mode === "ended") seek(0);
        if (status.paused) session.resume();
        else session.pause();
      }}
      onSeek={seek}
      onStep={(ticks) => {
        session.pause();
        seek(viewer.now.ticks + ticks);
      }}
      onSpeed={() => {
        projection.speed = SPEEDS[(SPEEDS.indexOf(projection.speed) + 1) % SPEEDS.length];
        session.refresh();
      }}
      onShare={() => {
        session.pause();
        setSharing(true);
      }}
      onTakeOver={viewer.mode === "ended" ? undefined : () => onTakeOver(viewer.takeOver(), { title, cartridge })}
    />
  );
  const caption = `${replay.table}: ${replay.score.toLocaleString("en")}${replay.assisted ? ", assisted" : ""}`;

  return (
    <Frame
      title={{ ...title, name: `${title.name} replay`, controls: {} }}
      stage={stage}
      running={session && status && { session, status, preferences }}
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
