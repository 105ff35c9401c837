import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Picture } from "../../../core/index.ts";

/** A place in a picture, in fractions from its top left. */
export interface Spot {
  readonly across: number;
  readonly down: number;
}

interface TubeProps {
  readonly label: string;
  /** Gives the picture after so many steps of flashing. A new function starts from 0 again. */
  paint(step: number): Picture;
  /** How long a step lasts, if the picture may flash. */
  readonly stepMs?: number;
  readonly marked?: Spot;
  onPoint?(spot: Spot): void;
}

const within = (fraction: number): number => Math.min(Math.max(fraction, 0), 0.9999);

/** A picture that can be pointed at. */
export function Tube({ label, paint, stepMs, marked, onPoint }: TubeProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    let step = 0;
    function show(): void {
      const { width, height, pixels, changedTop, changedBottom } = paint(step);
      if (!canvas.current || (step++ && changedTop >= changedBottom)) return;
      const context = Object.assign(canvas.current, { width, height }).getContext("2d");
      context?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0);
    }
    show();
    if (!stepMs || matchMedia("(prefers-reduced-motion)").matches) return undefined;
    const timer = setInterval(() => document.hidden || show(), stepMs);
    return () => clearInterval(timer);
  }, [paint]);

  function point({ clientX, clientY, currentTarget }: PointerEvent): void {
    const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
    onPoint?.({ across: within((clientX - x) / width), down: within((clientY - y) / height) });
  }

  return (
    <div class={onPoint ? "tube pointable" : "tube"} role="img" aria-label={label}>
      <canvas ref={canvas} onPointerDown={point} onPointerMove={point} />
      {marked && <i style={{ left: `${100 * marked.across}%`, top: `${100 * marked.down}%` }} />}
    </div>
  );
}

export const Television = ({ children }: { children: ComponentChildren }): VNode => (
  <div class="television">
    <div class="glass">{children}</div>
    <div class="fascia" />
  </div>
);
