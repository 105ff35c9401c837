import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "./board.tsx";
import type { Square } from "./draft.ts";
import { PadPainter } from "./pad-painter.tsx";
import { Palette, shortcutOf } from "./palette.tsx";
import { Field, Report } from "./report.tsx";
import { useBrush } from "./use-brush.ts";
import type { EditorState } from "./use-editor.ts";

interface EditorLayoutProps {
  readonly editor: EditorState;
  /** What the solver could not do. */
  readonly unreached: readonly Square[];
  readonly tool?: string;
  onTool(tool?: string): void;
  /** The ways to play it, which end its card. */
  readonly children: ComponentChildren;
}

/** The level that is open: its tools, its picture and its card. */
export function EditorLayout({ editor, unreached, tool: chosen, onTool, children }: EditorLayoutProps): VNode {
  const { draft, undo, redo } = editor;
  const { kind } = draft;
  const { tools } = kind;
  const tool = tools.find(({ id }) => id === chosen) ?? tools[0];
  const brush = useBrush(draft, editor.change);
  const grid = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLElement>(null);
  const faults = draft.faults();
  const flagged = [...[...faults, ...draft.warnings()].flatMap(({ square }) => square ?? []), ...unreached];

  useLayoutEffect(() => {
    function shortcut(event: KeyboardEvent): void {
      if (document.querySelector("dialog[open]") || event.altKey) return;
      const key = event.key.toLowerCase();
      if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
        event.preventDefault();
        (key === "y" || event.shiftKey ? redo : undo)?.();
      } else if (!event.ctrlKey && !event.metaKey && !(event.target as Element).matches("input, select")) {
        const numbered = tools.find((_, place) => event.code.replace(/^(Digit|Numpad)/, "") === shortcutOf(place));
        if (numbered && !event.key.startsWith("Arrow")) onTool(numbered.id);
      }
    }
    addEventListener("keydown", shortcut);
    return () => removeEventListener("keydown", shortcut);
  }, [editor]);

  function find(square: Square): void {
    brush.moveTo(square);
    grid.current?.focus();
  }

  return (
    <div class={`desktop ${kind.machine}`}>
      <div class="tools">
        <Palette kind={kind} tool={tool.id} onChoose={onTool} />
        <div class="steps">
          <button type="button" aria-disabled={!undo} aria-keyshortcuts="Control+Z" onClick={undo}>
            Undo
          </button>
          <button type="button" aria-disabled={!redo} aria-keyshortcuts="Control+Y" onClick={redo}>
            Redo
          </button>
          <button type="button" class="to-card" onClick={() => card.current?.scrollIntoView()}>
            {faults.length ? `${faults.length} to mend` : "Try it"} ↓
          </button>
        </div>
      </div>
      <Board draft={draft} brush={brush} tool={tool.id} flagged={flagged} gridRef={grid} />
      <div class="advice">
        <p aria-live="polite">
          <b>{tool.name}.</b> {tool.hint}
        </p>
        <small class="for-keys">
          <kbd>Arrows</kbd> move, <kbd>Space</kbd> paints, and <kbd>Delete</kbd> or the right button erases.
        </small>
        <small class="for-fingers">Pinch with two fingers to zoom in.</small>
        <PadPainter
          brush={brush}
          tool={tool.id}
          undo={undo}
          nextTool={(step) => onTool(tools.at((tools.indexOf(tool) + step) % tools.length)?.id)}
        />
      </div>
      <section ref={card} class="inlay" aria-label={kind.name}>
        <h2 class="origin">{kind.name}</h2>
        <div class="fields">
          {draft.settings.map((setting) => (
            <Field key={setting.label} setting={setting} onChange={editor.change} />
          ))}
        </div>
        <Report draft={draft} onFind={find} />
        {children}
        {!editor.problem && <small>Every change is saved in this browser.</small>}
      </section>
    </div>
  );
}
