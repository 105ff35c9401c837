import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Replay } from "../../../core/replay/replay-file.ts";
import type { ReplayPlayer } from "../../../core/replay/replay-player.ts";
import { clock } from "../../ui/clock.ts";
import { Tool } from "../toolbar.tsx";
import "./replay-controls.css";

/** Few enough for a key or a pad to cross. The step buttons reach the ticks between. */
const NOTCHES = 200;

interface ReplayControlsProps {
  readonly replay: Replay;
  readonly replayPlayer: ReplayPlayer;
  readonly paused: boolean;
  readonly speed: number;
  onToggle(): void;
  onSeek(ticks: number): void;
  onStep(ticks: number): void;
  onSpeed(): void;
  onShare(): void;
  onTakeOver?(): void;
  onRace?(): void;
}

/** A replay's controls. */
export function ReplayControls({ replay, replayPlayer: { now }, paused, speed, ...on }: ReplayControlsProps): VNode {
  const bar = useRef<HTMLDivElement>(null);
  // So that Space pauses.
  useLayoutEffect(() => bar.current?.querySelector("button")?.focus(), []);
  const time = `${clock(now.ms)} / ${clock(replay.ms)}`;

  return (
    <div class="transport toolbar" ref={bar}>
      <Tool label={paused ? "Play" : "Pause"} shortcut="P" icon={paused ? "play" : "pause"} onClick={on.onToggle} />
      <input
        type="range"
        aria-label="Position"
        aria-valuetext={time}
        max={NOTCHES}
        value={Math.round((NOTCHES * now.ticks) / replay.ticks)}
        onInput={({ currentTarget }) => on.onSeek(Math.round((currentTarget.valueAsNumber * replay.ticks) / NOTCHES))}
      />
      <span class="time">{time}</span>
      <div class="toolbar replay-buttons">
        <Tool label="One tick back" icon="stepBack" onClick={() => on.onStep(-1)} />
        <Tool label="One tick on" icon="stepOn" onClick={() => on.onStep(1)} />
        <button type="button" class="speed" onClick={on.onSpeed}>
          <span class="unseen">Speed</span> {speed}×
        </button>
        <button type="button" onClick={on.onShare}>
          Share
        </button>
        <button type="button" class="primary" disabled={!on.onTakeOver} onClick={on.onTakeOver}>
          Take over
        </button>
        {on.onRace && (
          <button type="button" class="primary" onClick={on.onRace}>
            Race it
          </button>
        )}
      </div>
    </div>
  );
}
