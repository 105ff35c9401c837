import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Replay } from "../../core/index.ts";
import { eggCartridge } from "../cartridges/egg.ts";
import { Board } from "./board.tsx";
import type { Square } from "./drawing.ts";
import { squareOf } from "./egg-strokes.ts";
import { PadPainter } from "./pad-painter.tsx";
import { Palette, shortcutOf } from "./palette.tsx";
import { Field, Report } from "./report.tsx";
import { SolverPanel } from "./solver-panel.tsx";
import { useBrush } from "./use-brush.ts";
import type { Desk } from "./use-desk.ts";
import type { Solver } from "./use-solver.ts";

interface DesktopProps {
  readonly desk: Desk;
  readonly solver: Solver;
  readonly tool?: string;
  onTool(tool?: string): void;
  onPlay(game: string): void;
  onWatch(replay: Replay): void;
}

/** The level that is open: its tools, its picture and its card. */
export function Desktop({ desk, solver, tool: chosen, onTool, onPlay, onWatch }: DesktopProps): VNode {
  const { drawing, undo, redo } = desk;
  const { kind } = drawing;
  const { tools } = kind;
  const tool = tools.find(({ id }) => id === chosen) ?? tools[0];
  const brush = useBrush(drawing, desk.change);
  const grid = useRef<HTMLDivElement>(null);
  const faults = drawing.faults();
  const unreached = solver.search.stage === "failed" ? solver.search.eggs.map(squareOf) : [];
  const flagged = [...[...faults, ...drawing.warnings()].flatMap(({ square }) => square ?? []), ...unreached];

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
  }, [desk]);

  function find(square: Square): void {
    brush.moveTo(square);
    grid.current?.focus();
  }

  function check(): void {
    const cartridge = eggCartridge();
    solver.start(cartridge, cartridge.extras.custom?.(drawing.text));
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
        </div>
      </div>
      <Board drawing={drawing} brush={brush} tool={tool.id} flagged={flagged} gridRef={grid} />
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
      <section class="inlay" aria-label={kind.name}>
        <h2 class="origin">{kind.name}</h2>
        <div class="fields">
          {drawing.settings.map((setting) => (
            <Field key={setting.label} setting={setting} onChange={desk.change} />
          ))}
        </div>
        <Report drawing={drawing} onFind={find} />
        <div class="games">
          {kind.games.map(({ id, label }, at) => (
            <button
              type="button"
              key={id}
              class={at ? undefined : "primary"}
              disabled={faults.length > 0}
              onClick={() => onPlay(id)}
            >
              {label}
            </button>
          ))}
        </div>
        {kind.id === "egg" && (
          <SolverPanel
            solver={solver}
            label="Can it be done?"
            onStart={faults.length ? undefined : check}
            onWatch={onWatch}
          />
        )}
        {!desk.problem && <small>Every change is saved in this browser.</small>}
      </section>
    </div>
  );
}
