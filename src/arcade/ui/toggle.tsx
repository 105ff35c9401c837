import type { VNode } from "preact";

interface ToggleProps {
  readonly label: string;
  readonly hint: string;
  readonly on: boolean;
  onChange(on: boolean): void;
}

export const Toggle = ({ label, hint, on, onChange }: ToggleProps): VNode => (
  <label class="toggle">
    <input type="checkbox" checked={on} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
    {label} <small>{hint}</small>
  </label>
);
