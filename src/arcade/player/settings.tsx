import type { VNode } from "preact";
import { dialFor, SLOWEST_PERCENT } from "../../browser/storage/settings.ts";
import { SCALINGS } from "../../browser/video/fit.ts";
import type { AnyGame } from "../../core/game.ts";
import type { Playable } from "../../games/manifest.ts";
import { PadSetup } from "../ui/pad-setup.tsx";
import { Toggle } from "../ui/toggle.tsx";
import type { Running } from "./frame.tsx";

const SCALING_LABELS = { best: "Best fit", whole: "Whole pixels", fill: "Fill at 4:3" };

/** An iPhone has no full screen for a page, but opens an installed app without the browser's bars. */
const IS_IPHONE_TAB = !document.fullscreenEnabled && "standalone" in navigator && !navigator.standalone;

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly least?: number;
  onChange(value: number): void;
}

const Slider = ({ label, value, least = 0, onChange }: SliderProps): VNode => (
  <div class="slider">
    <span aria-hidden="true">{label}</span>
    <input
      type="range"
      aria-label={label}
      min={least}
      step={5}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
    />
    <span aria-hidden="true">{value}%</span>
  </div>
);

export function PlaySettings({ game, session, status }: Running & { game: AnyGame }): VNode {
  const { settings, view } = status;
  const { speedPercent } = status.settings;
  return (
    <section>
      <h3>Settings</h3>
      <Slider
        label="Volume"
        value={settings.muted ? 0 : settings.volume}
        onChange={(volume) => session.change({ volume, muted: false })}
      />
      {Object.entries(game.dials ?? {}).map(([id, { label }]) => (
        <Slider
          key={id}
          label={label}
          value={dialFor(game, settings, id)}
          onChange={(value) => session.change({ game: game.id, dials: { [id]: value } })}
        />
      ))}
      <Slider
        label="Game speed"
        value={speedPercent}
        least={SLOWEST_PERCENT}
        onChange={(percent) => session.change({ speedPercent: percent })}
      />
      {speedPercent < 100 && <small>A run that is slowed or rewound is marked as assisted.</small>}
      {navigator.maxTouchPoints > 0 && (
        <Toggle
          label="Stick on the right"
          hint="Swaps the sides of the touch controls."
          on={settings.leftHanded}
          onChange={(leftHanded) => session.change({ leftHanded })}
        />
      )}
      {Object.entries(game.switches).map(
        ([id, { label, hint }]) =>
          // The arcade has one switch for every game's effects.
          id !== "effects" && (
            <Toggle
              key={id}
              label={label}
              hint={hint}
              on={view.switches[id]}
              onChange={(on) => session.change({ game: game.id, switches: { [id]: on } })}
            />
          ),
      )}
      <PadSetup onChange={session.change} />
    </section>
  );
}

export function PictureSettings({
  title,
  canSmooth,
  session,
  status,
}: Running & { title: Playable; canSmooth: boolean }): VNode {
  const { smooth, crt, effects } = status.settings;
  const isTelevision = title.machine !== "modern";
  return (
    <section>
      <h3>Picture</h3>
      {isTelevision && (
        <fieldset>
          <legend class="unseen">Size</legend>
          {SCALINGS.map((scaling) => (
            <label key={scaling}>
              <input
                type="radio"
                name="scaling"
                checked={status.settings.scaling === scaling}
                onChange={() => session.change({ scaling })}
              />{" "}
              {SCALING_LABELS[scaling]}
            </label>
          ))}
        </fieldset>
      )}
      {IS_IPHONE_TAB && <small>For the whole screen, choose Share and then Add to Home Screen.</small>}
      <Toggle
        label="Effects"
        hint="Turn them all off on a slow device."
        on={effects}
        onChange={(on) => session.change({ effects: on })}
      />
      {effects && canSmooth && (
        <Toggle
          label="Smooth motion"
          hint="Things glide between the machine's pixels."
          on={smooth}
          onChange={(on) => session.change({ smooth: on })}
        />
      )}
      {effects && isTelevision && (
        <Toggle label="CRT look" hint="Scan lines and glow." on={crt} onChange={(on) => session.change({ crt: on })} />
      )}
    </section>
  );
}
