import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { fragmentInPath, routeIn } from "../src/arcade/route.ts";
import { linkTo, textInLink } from "../src/arcade/ui/link.ts";

vi.stubGlobal("location", new URL("https://arcade.test/games/?from=chat#/editor"));

const wrapped = (join) => (text) => text.match(/.{1,19}/g).join(join);

const CHANGES = {
  "a full stop": (text) => `${text}.`,
  "closing marks": (text) => `${text})!”…`,
  "emphasis and a word": (text) => `${text}_,ok`,
  "wrapped lines": wrapped("%0D%0A"),
  "a quoted reply": wrapped("%0A%3E%20"),
  "soft line breaks": wrapped("=\r\n"),
  "percent-encoding": (text) => `#${encodeURIComponent(text.slice(1)).replaceAll("-", "%2d")}`,
  "encoding twice": (text) => `#${encodeURIComponent(encodeURIComponent(text.slice(1)))}`,
  "a query": (text) => `${text}?utm_source=mail&to=a/b`,
  "one more parameter": (text) => `${text}&fbclid=abc`,
  "a last slash": (text) => `${text}/`,
  "a dash for two hyphens": (text) => text.replaceAll("--", "—"),
};

test.each(Object.entries(CHANGES))("a link survives %s", (_, change) => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme", minLength: 1, maxLength: 300, size: "max" }), (text) => {
      const [page, packed] = routeIn(change(new URL(linkTo("watch", text)).hash)).split("/");
      expect([page, textInLink(packed)]).toEqual(["watch", text]);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ["#/egg_", "egg"],
  ["#/achievements—", "achievements"],
  ["#/lab/basic__.", "lab/basic"],
  ["#//port//14pvdf6-", "port/14pvdf6"],
  ["#/watch/q1YqSy0qzszPU7_", "watch/q1YqSy0qzszPU7_"],
])("the fragment %j is the route %j", (fragment, route) => {
  expect(routeIn(fragment)).toBe(route);
});

test("an address that is encoded without end is still read", () => {
  expect(routeIn(`#/egg/%${"25".repeat(30_000)}`)).toMatch(/^egg\//);
});

test("a link leaves behind the query that its maker arrived with", () => {
  expect(linkTo("watch", "x")).toMatch(/^https:\/\/arcade\.test\/games\/#\/watch\//);
});

test("a link that is cut short is still refused", () => {
  const [, packed] = routeIn(new URL(linkTo("watch", "Hens, eggs and a duck")).hash).split("/");
  expect(() => textInLink(packed.slice(0, -6))).toThrow("damaged or cut short");
});

test.each([
  ["%23/watch/ab-c", "#/watch/ab-c"],
  ["index.html%23%2Fwatch%2Fab%0Ac).?from=chat", "#/watch/abc"],
  ["%2523%252Fegg", "#/egg"],
  ["%23//elsewhere.test", "#/elsewheretest"],
  ["assets/a%23b.js", undefined],
  ["", undefined],
])("the path %j is taken for the fragment %j", (path, fragment) => {
  expect(fragmentInPath(path)).toBe(fragment);
});
