// Stops a loop of the user's that would hang the page. It must come before their modules in the bundle.
import { isAudioThread } from "../../browser/audio/processor.ts";
import { timesResumed } from "../../core/program/waiting.ts";

const LONGEST_MS = 5000;
const TURNS_BETWEEN_LOOKS = 256;
/** A longer gap between looks is more likely a debugger's pause, or the computer's sleep. */
const LONGEST_GAP_MS = 1000;

const STUCK =
  "This loop has run for five seconds without ending or waiting. A tick must return, and a program must yield*.";

/** While the user's modules load, and during `watched`. */
let isWatching = !isAudioThread();
let turnsLeft = TURNS_BETWEEN_LOOKS;
let busy: { lookedAt: number; ms: number; resumes: number } | undefined;

function look(): void {
  turnsLeft = TURNS_BETWEEN_LOOKS;
  if (!isWatching) return;
  const now = Date.now();
  if (busy?.resumes !== timesResumed()) busy = { lookedAt: now, ms: 0, resumes: timesResumed() };
  busy.ms += Math.min(now - busy.lookedAt, LONGEST_GAP_MS);
  busy.lookedAt = now;
  if (busy.ms > LONGEST_MS) throw new Error(STUCK);
}

ownScript.turn = () => {
  if (--turnsLeft === 0) look();
};

export function stopWatching(): void {
  isWatching = false;
}

export function watched<Result>(work: () => Result): Result {
  isWatching = true;
  busy = undefined;
  try {
    return work();
  } finally {
    stopWatching();
  }
}
