// Statements that choose what runs next. One that has moved elsewhere returns true, as it has no end to check.
import { LINE_HEADER } from "./keywords.ts";
import { contentOf, requirePlace, takeName } from "./places.ts";
import {
  accept,
  atEndOfStatement,
  expect,
  integer,
  nextSymbol,
  number,
  peekSymbol,
  skipLine,
  take,
  targetLine,
} from "./scanner.ts";
import { asNumber, type Basic, fail, Restart, type Work } from "./state.ts";

export type Statement = (basic: Basic) => Work<boolean | undefined> | Work;

const DEEPEST_GOSUB = 26;

/** Makes a statement of something that takes no time of its own. */
export const instantly = (action: (basic: Basic) => unknown): Statement =>
  function* (basic) {
    yield* [];
    return action(basic) === true;
  };

function jump(basic: Basic, line: number): true {
  basic.at = line + LINE_HEADER;
  return true;
}

function gosub(basic: Basic, line: number): true {
  if (basic.gosubs.push(basic.at) > DEEPEST_GOSUB) fail("Too many GOSUBs");
  return jump(basic, line);
}

/** After THEN or ELSE, a line number stands for GOTO. */
function* branch(basic: Basic): Work<true> {
  return /^(#line|\d)$/.test(peekSymbol(basic)) ? jump(basic, yield* targetLine(basic)) : true;
}

/** &8B is the token for ELSE. */
function skipToElse(basic: Basic): boolean {
  take(basic, /^(?:"[^"]*"|[^\x8b])*/);
  return accept(basic, "ELSE");
}

function onError(basic: Basic): void {
  basic.onError = accept(basic, "OFF") ? 0 : basic.at;
  if (basic.onError) skipLine(basic);
}

function* onChoice(basic: Basic): Work<true> {
  const choice = yield* integer(basic);
  const kind = nextSymbol(basic);
  if (kind !== "GOTO" && kind !== "GOSUB") fail("Syntax error");
  for (let place = 1; place < choice && !atEndOfStatement(basic); place++) take(basic, /^[^,:\x8b]*,?/);
  if (choice < 1 || atEndOfStatement(basic)) return skipToElse(basic) ? yield* branch(basic) : fail("ON range");
  const line = yield* targetLine(basic);
  take(basic, /^[^:]*/);
  return (kind === "GOTO" ? jump : gosub)(basic, line);
}

function* startLoop(basic: Basic): Work {
  const start = basic.at;
  const name = takeName(basic);
  basic.at = start;
  const counter = yield* requirePlace(basic);
  expect(basic, "=", "Mistake");
  counter.set(yield* number(basic));
  expect(basic, "TO");
  const limit = yield* number(basic);
  const step = accept(basic, "STEP") ? yield* number(basic) : 1;
  basic.forLoops.push({ name, counter, limit, step, body: basic.at });
}

function nextTurn(basic: Basic): boolean {
  const { forLoops } = basic;
  do {
    const name = takeName(basic);
    while (name && forLoops.length && forLoops.at(-1)?.name !== name) forLoops.pop();
    const { counter, limit, step, body } = forLoops.at(-1) ?? fail("No FOR");
    counter.set(asNumber(contentOf(counter)) + step);
    if ((asNumber(contentOf(counter)) - limit) * Math.sign(step || 1) <= 0) {
      basic.at = body;
      return true;
    }
    forLoops.pop();
  } while (accept(basic, ","));
  return false;
}

function restart(runs: boolean): never {
  throw new Restart(runs);
}

export const CONTROL: Readonly<Record<string, Statement>> = {
  *IF(basic) {
    const holds = yield* number(basic);
    accept(basic, "THEN");
    return holds || skipToElse(basic) ? yield* branch(basic) : true;
  },
  *GOTO(basic) {
    return jump(basic, yield* targetLine(basic));
  },
  *GOSUB(basic) {
    return gosub(basic, yield* targetLine(basic));
  },
  RETURN: instantly((basic) => Object.assign(basic, { at: basic.gosubs.pop() ?? fail("No GOSUB") })),
  ON: (basic) => (accept(basic, "ERROR") ? instantly(onError) : onChoice)(basic),
  FOR: startLoop,
  NEXT: instantly(nextTurn),
  REPEAT: instantly((basic) => basic.repeats.push(basic.at) > 0),
  *UNTIL(basic) {
    const isDone = yield* number(basic);
    const body = basic.repeats.at(-1) ?? fail("No REPEAT");
    if (isDone) basic.repeats.pop();
    else basic.at = body;
    return !isDone;
  },
  *PROC(basic) {
    yield* basic.callRoutine("PROC");
  },
  RUN: instantly(() => restart(true)),
  END: instantly(() => restart(false)),
  STOP: instantly(() => fail("STOP")),
  ELSE: instantly(skipLine),
  REM: instantly(skipLine),
  DATA: instantly(skipLine),
  DEF: instantly(skipLine),
};
