import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cutting } from "./draft.ts";

/** Part of a game's own picture. `cut` is asked again only when `of` changes. */
export function Art({ of, cut }: { of: unknown; cut(): Cutting }): VNode {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { picture, box } = cut();
    const [left, top, width, height] = box;
    const canvas = Object.assign(element.current as HTMLCanvasElement, { width, height });
    canvas.style.setProperty("--shape", `${(width / picture.width / (height / picture.height)) * picture.aspect}`);
    const image = new ImageData(new Uint8ClampedArray(picture.pixels.buffer), picture.width);
    canvas.getContext("2d")?.putImageData(image, -left, -top);
  }, [of]);
  return <canvas ref={element} class="art" />;
}
