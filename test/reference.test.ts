import { describe, expect, test } from "vitest";
import { casesIn, runCase } from "../scripts/conform/suite.ts";
import { SUITES } from "../scripts/conform/suites.ts";

describe.each(Object.keys(SUITES))("recorded from the original: %s", (suite) => {
  const folder = `test/reference/${suite}`;
  test.each(casesIn(folder))("%s", (name) => {
    expect(() => runCase(SUITES[suite], folder, name)).not.toThrow();
  });
});
