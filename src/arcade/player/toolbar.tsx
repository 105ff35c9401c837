import type { ComponentChildren, VNode } from "preact";
import type { Session, Status } from "../../browser/index.ts";

const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const ICONS = {
  pause: "M8 5v14M16 5v14",
  play: "M7 5v14l12-7z",
  stepBack: "M6 6v12M18 6v12l-8-6z",
  stepOn: "M18 6v12M6 6v12l8-6z",
  rewind: "M11 6v12l-8-6zM21 6v12l-8-6z",
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

interface FaceProps {
  readonly label: string;
  readonly icon: keyof typeof ICONS;
}

const Face = ({ label, icon }: FaceProps): VNode => (
  <>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
    <span class="tool-label">{label}</span>
  </>
);

interface ToolProps extends FaceProps {
  readonly shortcut?: string;
  readonly pressed?: boolean;
  onClick(): void;
}

export const Tool = ({ label, shortcut, icon, pressed, onClick }: ToolProps): VNode => (
  <button
    type="button"
    aria-label={label}
    aria-pressed={pressed}
    title={shortcut ? `${label} (${shortcut})` : label}
    onClick={onClick}
  >
    <Face label={label} icon={icon} />
  </button>
);

/** Works for as long as it is held, by a finger, the mouse or a key. */
export const RewindButton = ({ onHold }: { onHold(held: boolean): void }): VNode => (
  <button
    type="button"
    class="hold"
    aria-label="Rewind"
    title="Hold to rewind"
    onPointerDown={({ currentTarget, pointerId }) => {
      currentTarget.setPointerCapture(pointerId);
      onHold(true);
    }}
    onLostPointerCapture={() => onHold(false)}
    onKeyDown={({ key }) => (key === " " || key === "Enter") && onHold(true)}
    onKeyUp={() => onHold(false)}
    onBlur={() => onHold(false)}
    onContextMenu={(event) => event.preventDefault()}
  >
    <Face label="Rewind" icon="rewind" />
  </button>
);

interface ToolbarProps {
  readonly session: Session;
  readonly status: Status;
  /** A replay has a pause button of its own. */
  readonly pauses: boolean;
  readonly tools: ComponentChildren;
}

export function Toolbar({ session, status, pauses, tools }: ToolbarProps): VNode {
  const { muted, volume } = status.settings;
  const unlessTaken = (letter: string, shortcut = letter): string | undefined =>
    Object.values(status.keys).flat().includes(`Key${letter}`) ? undefined : shortcut;
  return (
    <div class="toolbar">
      <input
        type="range"
        aria-label="Volume"
        step={5}
        value={muted ? 0 : volume}
        onInput={({ currentTarget }) => session.change({ volume: currentTarget.valueAsNumber, muted: false })}
      />
      <Tool
        label="Mute"
        shortcut={unlessTaken("M")}
        icon={muted ? "muted" : "sound"}
        pressed={muted}
        onClick={() => session.change({ muted: !muted })}
      />
      {document.fullscreenEnabled && (
        <Tool label="Full screen" shortcut={unlessTaken("F")} icon="fullScreen" onClick={session.toggleFullScreen} />
      )}
      {tools}
      {pauses && (
        <Tool label="Pause and settings" shortcut={unlessTaken("P", "P or Esc")} icon="pause" onClick={session.pause} />
      )}
    </div>
  );
}
