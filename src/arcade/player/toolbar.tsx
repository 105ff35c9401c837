import type { VNode } from "preact";
import type { Session, Status } from "../../browser/index.ts";

const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const ICONS = {
  pause: "M8 5v14M16 5v14",
  sound: `${SPEAKER}M16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12`,
  muted: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  fullScreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

interface ToolProps {
  readonly label: string;
  readonly shortcut: string;
  readonly icon: keyof typeof ICONS;
  readonly pressed?: boolean;
  onClick(): void;
}

const Tool = ({ label, shortcut, icon, pressed, onClick }: ToolProps): VNode => (
  <button type="button" aria-label={label} aria-pressed={pressed} title={`${label} (${shortcut})`} onClick={onClick}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
    <span class="tool-label">{label}</span>
  </button>
);

export const Volume = ({ session, status }: { session: Session; status: Status }): VNode => (
  <input
    type="range"
    aria-label="Volume"
    step={5}
    value={status.settings.muted ? 0 : status.settings.volume}
    onInput={({ currentTarget }) => session.change({ volume: currentTarget.valueAsNumber, muted: false })}
  />
);

export function Toolbar({ session, status }: { session: Session; status: Status }): VNode {
  const { muted } = status.settings;
  return (
    <div class="toolbar">
      <Volume session={session} status={status} />
      <Tool
        label="Mute"
        shortcut="M"
        icon={muted ? "muted" : "sound"}
        pressed={muted}
        onClick={() => session.change({ muted: !muted })}
      />
      {document.fullscreenEnabled && (
        <Tool label="Full screen" shortcut="F" icon="fullScreen" onClick={session.toggleFullScreen} />
      )}
      <Tool label="Pause and settings" shortcut="P or Esc" icon="pause" onClick={session.pause} />
    </div>
  );
}
