import type { Ref, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Art } from "./art.tsx";
import { type Draft, ERASER, type Square } from "./draft.ts";
import type { Brush } from "./use-brush.ts";

interface BoardProps {
  readonly draft: Draft;
  readonly brush: Brush;
  readonly tool: string;
  /** Squares to ring. */
  readonly flagged: readonly Square[];
  readonly gridRef: Ref<HTMLDivElement>;
}

const ARROWS: Readonly<Record<string, readonly [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-99, 0],
  End: [99, 0],
  PageUp: [0, -99],
  PageDown: [0, 99],
};
const PAINTING_KEYS = [" ", "Enter"];
const ERASING_KEYS = ["Delete", "Backspace"];

const placed = ({ column, row }: Square) => ({ "--column": column, "--row": row });

const Ruler = ({ name, length, at }: { name: string; length: number; at: number }): VNode => (
  <div class={`ruler ${name}`} aria-hidden="true">
    {Array.from({ length }, (_, place) => (
      <span key={place} class={place === at ? "here" : (place + 1) % 5 && place ? "minor" : undefined}>
        {place + 1}
      </span>
    ))}
  </div>
);

/** The level on its machine's television, with the stroke that is being made. */
export function Board({ draft, brush, tool, flagged, gridRef }: BoardProps): VNode {
  const { columns, rows, headroom, name } = draft.kind;
  const { cursor, stroke } = brush;
  const shown = useMemo(() => (stroke ? draft.paint(stroke) : draft), [draft, stroke]);

  function follow({ clientX, clientY, currentTarget, isPrimary }: PointerEvent): void {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    if (isPrimary) brush.moveTo({ column: Math.floor(across * columns), row: Math.floor(down * rows) });
  }

  function pointerDown(event: PointerEvent): void {
    // A second finger means a pinch.
    if (!event.isPrimary || event.button === 1) {
      brush.cancel();
      return;
    }
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    follow(event);
    brush.press(event.button === 0 ? tool : ERASER);
  }

  function keyDown(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) brush.moveBy(...ARROWS[key]);
    else if (key === "Escape") brush.cancel();
    else if (![...PAINTING_KEYS, ...ERASING_KEYS].includes(key)) return;
    else if (!event.repeat) brush.press(PAINTING_KEYS.includes(key) ? tool : ERASER);
    event.preventDefault();
  }

  return (
    <div class="television">
      <div class="glass" style={{ "--columns": columns, "--rows": rows, "--headroom": headroom }}>
        <div class="board">
          <Art of={shown} cut={shown.cutting} />
          <Ruler name="columns" length={columns} at={cursor.column} />
          <Ruler name="rows" length={rows} at={cursor.row} />
          <div
            ref={gridRef}
            class="grid"
            role="application"
            aria-label={`${name}. Arrows move, Space paints and Delete erases. Hold either while moving to cover more.`}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys for itself.
            tabIndex={0}
            onPointerDown={pointerDown}
            onPointerMove={follow}
            onPointerUp={brush.release}
            onPointerCancel={brush.cancel}
            onContextMenu={(event) => event.preventDefault()}
            onKeyDown={keyDown}
            onKeyUp={({ key }) => [...PAINTING_KEYS, ...ERASING_KEYS].includes(key) && brush.release()}
            onBlur={brush.cancel}
          >
            {shown.labels().map(({ text, square, isIdle }) => (
              <b key={text} class={isIdle ? "idle" : undefined} style={placed(square)} data-text={text} />
            ))}
            {flagged.map((square, at) => (
              <i key={at} class="flag" style={placed(square)} />
            ))}
            <i class="cursor" style={placed(cursor)} />
          </div>
        </div>
      </div>
      <div class="fascia">
        <output>
          Row {cursor.row + 1}, column {cursor.column + 1}: {shown.describe(cursor)}
        </output>
      </div>
    </div>
  );
}
