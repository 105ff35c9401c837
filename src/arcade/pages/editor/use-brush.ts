import { useRef, useState } from "preact/hooks";
import { clamp } from "../../../core/clamp.ts";
import { type Draft, isSameSquare, type Square, type Stroke } from "./draft.ts";

/** The cursor and the stroke being made. Mouse, finger, keys and pad all work it alike. */
export interface Brush {
  readonly cursor: Square;
  readonly stroke?: Stroke;
  moveTo(square: Square): void;
  moveBy(across: number, down: number): void;
  press(tool: string): void;
  release(): void;
  cancel(): void;
}

export function useBrush(draft: Draft, onChange: (draft: Draft) => void): Brush {
  const { columns, rows } = draft.kind;
  const within = ({ column, row }: Square): Square => ({
    column: clamp(column, 0, columns - 1),
    row: clamp(row, 0, rows - 1),
  });
  // Several events may come between two renderings, and each must see what the last one did.
  const now = useRef<Pick<Brush, "cursor" | "stroke">>({ cursor: { column: 9, row: 12 } });
  const [, show] = useState(now.current);
  function update(cursor: Square, stroke?: Stroke): void {
    now.current = { cursor, stroke };
    show(now.current);
  }

  function moveTo(square: Square): void {
    const [to, { cursor, stroke }] = [within(square), now.current];
    if (!isSameSquare(to, cursor)) update(to, stroke && { ...stroke, to });
  }
  const cursor = (): Square => within(now.current.cursor);

  return {
    cursor: cursor(),
    stroke: now.current.stroke,
    moveTo,
    moveBy: (across, down) => moveTo({ column: cursor().column + across, row: cursor().row + down }),
    press: (tool) => update(cursor(), now.current.stroke ?? { tool, from: cursor(), to: cursor() }),
    release() {
      if (now.current.stroke) onChange(draft.paint(now.current.stroke));
      update(cursor());
    },
    cancel: () => update(cursor()),
  };
}
