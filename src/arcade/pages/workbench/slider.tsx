import type { VNode } from "preact";

interface SliderProps {
  readonly label: string;
  readonly least?: number;
  readonly most: number;
  readonly value: number;
  onSlide(value: number): void;
  onLetGo?(): void;
}

export const Slider = ({ label, least = 0, most, value, onSlide, onLetGo }: SliderProps): VNode => (
  <label class="fader">
    {label} <b aria-hidden="true">{value}</b>
    <input
      type="range"
      min={least}
      max={most}
      value={value}
      onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
      onChange={onLetGo}
    />
  </label>
);
