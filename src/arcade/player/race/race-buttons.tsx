import type { VNode } from "preact";
import { isSame } from "../../../core/merge.ts";
import type { Racing } from "../../../core/replay/race.ts";
import { levelSetOf, type Replay } from "../../../core/replay/replay-file.ts";
import { racingOf } from "../../site.ts";
import { readLibrary } from "../../storage/replay-store.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import type { ArcadeLive } from "../live.ts";
import { ChallengeButton } from "./challenge-button.tsx";
import { openRace } from "./links.ts";
import "./race.css";

/** Of the runs that began as this one did, or outside a run as the latest did, the best. Any without help comes first. */
async function bestRun({ loadedGame, recorder, lastReplay }: ArcadeLive): Promise<Replay | undefined> {
  const { game, replaySupport } = loadedGame;
  const [{ runs }, racing] = await Promise.all([readLibrary(), racingOf(game.id)?.()]);
  const { soloSetup } = racing as Racing;
  const replays = [lastReplay() ?? [], runs.map(([, { replay }]) => replay)]
    .flat()
    .filter((replay) => replay.game === game.id && replay.levels === levelSetOf(replaySupport) && replay.score > 0);
  const startOf = (setup: unknown): unknown => {
    const parsed = replaySupport.parseSetup(setup);
    return parsed && soloSetup(parsed);
  };
  const start = startOf(recorder.run?.setup ?? replays[0]?.setup);
  return replays
    .filter(({ setup }) => isSame(startOf(setup), start))
    .sort((a, b) => Number(a.assisted) - Number(b.assisted) || b.score - a.score || a.ticks - b.ticks)[0];
}

/** Ways into a race, and on from one. */
export function RaceButtons({ live, onRestart }: { live: ArcadeLive; onRestart(): void }): VNode {
  const { loaded: best } = useLoaded(() => bestRun(live));
  const result = live.race?.result();
  const last = live.lastReplay();

  function raceAgain(): void {
    // The race is over, and would otherwise be carried on at its last screen.
    live.discard();
    onRestart();
  }

  return result ? (
    <>
      <ChallengeButton replay={result.replay} label="Challenge back" />
      <button type="button" onClick={raceAgain}>
        Race again
      </button>
    </>
  ) : (
    <>
      {best && (
        <button type="button" onClick={() => openRace(best)}>
          Race your best
        </button>
      )}
      {last && <ChallengeButton replay={last} label="Challenge a friend" />}
    </>
  );
}

/** Beside the picture at the end of a run. It is no dialog, since the game may be asking for a name. */
export function RaceBar(props: { live: ArcadeLive; onRestart(): void }): VNode {
  return (
    <section class="race-bar" aria-label="Race">
      <RaceButtons {...props} />
    </section>
  );
}
