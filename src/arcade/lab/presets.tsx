import type { VNode } from "preact";

interface PresetsProps {
  readonly label: string;
  /** The value for each button's name. */
  readonly presets: Readonly<Record<string, string>>;
  readonly current: string;
  onChoose(value: string): void;
}

export const Presets = ({ label, presets, current, onChoose }: PresetsProps): VNode => (
  <fieldset class="presets">
    <legend>{label}</legend>
    {Object.entries(presets).map(([name, value]) => (
      <button key={name} type="button" aria-pressed={value === current} onClick={() => onChoose(value)}>
        {name}
      </button>
    ))}
  </fieldset>
);
