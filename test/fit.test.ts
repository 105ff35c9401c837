import fc from "fast-check";
import { expect, test } from "vitest";
import { fitPicture } from "../src/browser/video/fit.ts";

const picture = fc
  .constantFrom([160, 256], [320, 200], [640, 200], [288, 216])
  .map(([width, height]) => ({ width, height, aspect: 4 / 3 }));
const space = fc.record({ width: fc.integer({ min: 640, max: 4000 }), height: fc.integer({ min: 300, max: 2400 }) });

test("the best fit is never small, out of shape or too large, and whole pixels are whole", () => {
  fc.assert(
    fc.property(picture, space, (picture, space) => {
      const [best, whole, fill] = ["best", "whole", "fill"].map((scaling) => fitPicture(picture, space, scaling));
      for (const { width, height } of [best, whole, fill])
        expect(width <= space.width && height <= space.height).toBe(true);
      expect(best.height / fill.height).toBeGreaterThan(0.69);
      expect(Math.abs(best.width / best.height / picture.aspect - 1)).toBeLessThan(0.07);
      expect([whole.width % picture.width, whole.height % picture.height]).toEqual([0, 0]);
    }),
  );
});
