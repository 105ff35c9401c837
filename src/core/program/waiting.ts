// Straight-line code that waits by suspending.

/** A routine that may wait. Call it with `yield*`. */
export type Waiting<Result = void> = Generator<void, Result, void>;

/**
 * The last call of a waiting routine, until it starts to run. With `yield*` before it, that is at once. The error is
 * made at the call, so that its stack gives the line.
 */
let unstarted: { name: string; call: Error } | undefined;
let resumes = 0;

/** Goes up whenever any program is resumed, which tells a long program from one that is stuck. */
export const timesResumed = (): number => resumes;

function refuseForgottenYield(): void {
  if (!unstarted) return;
  const { name, call } = unstarted;
  unstarted = undefined;
  call.message = `${name} waits, so it needs yield* before it.`;
  throw call;
}

/** Wraps a library's routine so that a call without `yield*` is an error, where it would do nothing or loop for ever. */
export function waits<Arguments extends unknown[], Result>(
  name: string,
  routine: (...values: Arguments) => Waiting<Result>,
): (...values: Arguments) => Waiting<Result> {
  function* run(values: Arguments): Waiting<Result> {
    unstarted = undefined;
    return yield* routine(...values);
  }
  return (...values) => {
    refuseForgottenYield();
    unstarted = { name, call: new Error() };
    return run(values);
  };
}

/** Waits for as long as `attempt` gives `undefined`. */
export function* until<Result>(attempt: () => Result | undefined): Waiting<Result> {
  for (;;) {
    const result = attempt();
    if (result !== undefined) return result;
    yield;
  }
}

/** Runs a program until it next waits, or ends. */
export function resume<Result>(running: Waiting<Result>): IteratorResult<void, Result> {
  if (!running?.next) throw new Error("A program must be a generator: write function* for function.");
  unstarted = undefined;
  resumes++;
  const step = running.next();
  refuseForgottenYield();
  const isRoutine = !step.done && Symbol.iterator in Object(step.value);
  if (isRoutine) throw new Error("A routine was called with yield, and needs yield*.");
  return step;
}
