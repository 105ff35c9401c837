import type { AnyGame, Note } from "../game.ts";
import { withCommas } from "../with-commas.ts";
import { finalLead, followRacer, type Ghost, ghostStep, leadAtEgg, type Position, type Racing } from "./race.ts";
import type { Recorder } from "./recorder.ts";
import type { Replay } from "./replay-file.ts";
import type { Run, RunStart } from "./run.ts";

interface RaceResult {
  /** Who won, and by how much. */
  readonly verdict: string;
  /** The player's run. */
  readonly replay: Replay;
}

export interface Race {
  /** Names the ghost among unfinished runs. */
  readonly id: string;
  /** A run that waits for the player's first button. */
  start(): RunStart;
  /** The player may go on to another level, where there is no ghost. */
  isRaced(run: Run): boolean;
  /** Live play, with the ghost in its picture and the standing in its notes. */
  addTo(game: AnyGame<Recorder>): AnyGame<Recorder>;
  /** From the end of a race until the next run begins, or the race is added to another session. */
  result(): RaceResult | undefined;
}

/** A reading is not read aloud, so it is given twice. */
const said = (text: string): Note[] => [
  { label: "Race", text },
  { text, spoken: true },
];

export function createRace(id: string, racing: Racing, ghost: Ghost, { setup: theirs, assisted }: Replay): Race {
  const setup = racing.soloSetup(theirs);
  const seconds = (ticks: number): string => `${((Math.abs(ticks) * racing.tickMs) / 1000).toFixed(2)} s`;
  const isRaced = (run: Run): boolean => JSON.stringify(run.setup) === JSON.stringify(setup);
  let followed: { run: Run; positions?: () => readonly Position[] } | undefined;
  let result: RaceResult | undefined;
  /** Finding the ghost's egg is a search, and notes are asked for on every frame. */
  let split: { egg: Position["lastEgg"]; text: string } | undefined;

  function positionsIn({ run, mode }: Recorder): readonly Position[] | undefined {
    if (!run || mode === "loading") return undefined;
    if (followed?.run !== run) followed = { run, positions: isRaced(run) ? followRacer(racing, run) : undefined };
    return followed.positions?.();
  }

  function splitAt(egg: NonNullable<Position["lastEgg"]>): string {
    const lead = leadAtEgg(ghost, egg);
    if (lead === undefined) return `Egg ${egg.number}: further than the ghost.`;
    return `Egg ${egg.number}: ${lead ? `${seconds(lead)} ${lead > 0 ? "ahead" : "behind"}` : "level"}.`;
  }

  function standingOf({ leg, levelTicks, lastEgg }: Position): string {
    const theirs = ghost.legs[leg];
    if (!theirs) return "You are past the ghost's last level.";
    const gone = levelTicks < theirs.length ? "" : theirs.at(-1)?.eggsLeft ? " Ghost out." : " Ghost finished.";
    if (lastEgg?.leg !== leg) return gone.trim() || "Beat the ghost to each egg.";
    if (split?.egg !== lastEgg) split = { egg: lastEgg, text: splitAt(lastEgg) };
    return split.text + gone;
  }

  function verdictOf(mine: Position, hadHelp: boolean): string {
    const { eggs, ticks } = finalLead(ghost, mine);
    const isWon = (eggs || ticks) > 0;
    const margin = eggs ? `${Math.abs(eggs)} ${Math.abs(eggs) === 1 ? "egg" : "eggs"}` : seconds(ticks);
    const help = (isWon ? hadHelp : assisted) ? ", with help" : "";
    const outcome = eggs || ticks ? `${isWon ? "You win" : "The ghost wins"} by ${margin}${help}.` : "A dead heat.";
    return `${outcome} You scored ${withCommas(mine.score)} to its ${withCommas(ghost.end.score)}.`;
  }

  function judge(source: Recorder): void {
    const { run } = source;
    const mine = positionsIn(source)?.at(-1);
    if (!run) return;
    const replay = run.runStatus.over ? run.replay : undefined;
    if (!mine || !replay) result = undefined;
    else if (result?.replay !== replay) result = { verdict: verdictOf(mine, replay.assisted), replay };
  }

  function notesOf(source: Recorder, own: readonly Note[]): readonly Note[] {
    if (result) return [...said(result.verdict), ...own];
    const positions = positionsIn(source);
    if (!positions) return own;
    const text = standingOf(positions[positions.length - 1]);
    const isAtStart = source.mode === "waiting" && positions.length === 1;
    const others = isAtStart ? [{ text: "Move, or press the main button, to start." }] : own;
    return [...said(text), ...others];
  }

  function addTo(game: AnyGame<Recorder>): AnyGame<Recorder> {
    result = undefined;
    return {
      ...game,
      get keys() {
        return game.keys;
      },
      tick(source, input) {
        const tick = game.tick(source, input);
        judge(source);
        return tick;
      },
      createPainter() {
        const paint = game.createPainter();
        const ghostPainter = racing.createPainter();
        return (source, view, progress = 1) => {
          const positions = positionsIn(source);
          const step = positions && ghostStep(ghost, positions, source.mode ? 1 : progress);
          return ghostPainter.paint(paint(source, view, progress), source.state, view, step);
        };
      },
      notes: (source, view) => notesOf(source, game.notes?.(source, view) ?? []),
    };
  }

  return { id, start: () => ({ setup, recording: { inputs: [], ends: [] } }), isRaced, addTo, result: () => result };
}
