import { expect, test } from "vitest";
import { dropParameters } from "../../src/packer/calls.ts";
import { foldFields } from "../../src/packer/fields.ts";
import { transformTree } from "../../src/packer/tree.ts";

const OURS = new Set(["fixed", "moving", "unread", "absent", "optional"]);
const STATE = new Set(["fixed", "moving", "unread"]);

function specialised(body) {
  const script = `function main(log) { const state = { fixed: 4, moving: 1, unread: 0 }; ${body} }`;
  const changed = transformTree(script, (tree) => {
    foldFields(tree, OURS, STATE);
    dropParameters(tree);
  });
  const [before, after] = [script, changed].map((text) => {
    const logged = [];
    Function(`${text}; return main`)()((...values) => logged.push(values));
    return logged;
  });
  expect(after).toEqual(before);
  return changed;
}

test.each([
  ["log(state.fixed)", "log(4)"],
  ["const { fixed, absent = 2 } = state; log(fixed, absent)", "fixed=4,absent=2"],
  ["log((({ fixed }) => fixed)(state))", "(()=>{const fixed=4"],
  ["state.unread++; state.unread = state.unread + 1; log(state.fixed)", "{fixed:4};"],
  ["log(((state) => state.moving++)(state))", "(()=>state.moving++)()"],
])("%s is simplified", (body, result) => expect(specialised(body)).toContain(result));

test.each([
  "state.moving++; log(state.moving)",
  "log(state.moving++, state.moving += 2)",
  "[state.moving] = [5]; log(state.moving)",
  "Object.assign(state, { moving: 2 }); log(state.moving)",
  "state.unread = log(1); log({ unread: log(2) } && 3)",
  "log([{ optional: 1 }, {}].map(({ optional }) => optional))",
  "log((log(1), state).fixed)",
  "let count = 1; ((count) => count++)(count); log(count)",
])("%s still does what it did", (body) => expect(specialised(body)).toContain("log("));
