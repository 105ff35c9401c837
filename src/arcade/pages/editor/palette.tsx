import type { VNode } from "preact";
import { Art } from "./art.tsx";
import { ERASER, type Kind } from "./draft.ts";

interface PaletteProps {
  readonly kind: Kind;
  readonly tool: string;
  onChoose(tool: string): void;
}

/** The digit that chooses a tool. The tenth has 0. */
export const shortcutOf = (place: number): string => `${(place + 1) % 10}`;

const RUBBER = (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    <path d="m14 3 8 8-6 6-8-8z" fill="#ff5fa8" />
    <path d="m8 9 8 8-4 4H6l-5-5z" fill="#f3eedf" />
  </svg>
);

export const Palette = ({ kind, tool, onChoose }: PaletteProps): VNode => (
  <fieldset class="palette" aria-label="Tools">
    {kind.tools.map(({ id, name }, place) => (
      <button
        type="button"
        key={id}
        aria-pressed={id === tool}
        aria-keyshortcuts={shortcutOf(place)}
        onClick={() => onChoose(id)}
      >
        <span class="icon">{id === ERASER ? RUBBER : <Art of={kind} cut={() => kind.icon(id)} />}</span>
        {name}
        <span class="digit" aria-hidden="true">
          {shortcutOf(place)}
        </span>
      </button>
    ))}
  </fieldset>
);
