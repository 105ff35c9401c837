import type { VNode } from "preact";
import type { Bindings } from "../../core/index.ts";
import type { Playable } from "../../games/manifest.ts";

const ARROWS: Readonly<Record<string, string>> = { Left: "←", Right: "→", Up: "↑", Down: "↓" };

export const KeyCaps = ({ names }: { names: readonly string[] }): VNode => (
  <>
    {names.map((name) => (
      <kbd key={name}>
        {ARROWS[name] ?? name.replace("Escape", "Esc").replace("Page", "Pg").replace(/(.)\+/, "$1 + ")}
      </kbd>
    ))}
  </>
);

/** What each key does. The pause menu lists any keys beyond the first two. */
export const Controls = ({ title, keyNames }: { title: Playable; keyNames: Bindings }): VNode => (
  <dl class="controls">
    {Object.entries(title.controls).map(([button, label]) => (
      <div key={button}>
        <dt>{label}</dt>
        <dd>
          <KeyCaps names={keyNames[button].slice(0, 2)} />
        </dd>
      </div>
    ))}
  </dl>
);
