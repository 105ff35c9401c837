import { expect, test } from "vitest";
import { withCommas } from "../src/core/with-commas.ts";

test.each([0, 999, 1000, 12_500, 999_999, 1_234_567, -100, -1000])("%i is grouped as English has it", (count) => {
  expect(withCommas(count)).toBe(count.toLocaleString("en"));
});
