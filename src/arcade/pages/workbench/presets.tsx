import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { BringExample } from "./use-drafts.ts";

interface PresetsProps {
  readonly label: string;
  /** The value for each button's name. */
  readonly presets: Readonly<Record<string, string>>;
  readonly current: string;
  onChoose(value: string): void;
}

export function Presets({ label, presets, current, onChoose }: PresetsProps): VNode {
  const bringExample = useContext(BringExample);
  return (
    <fieldset class="presets">
      <legend>{label}</legend>
      {Object.entries(presets).map(([name, value]) => (
        <button
          key={name}
          type="button"
          aria-pressed={value === current}
          onClick={() => bringExample(() => onChoose(value))}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
