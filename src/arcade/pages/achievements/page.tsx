import type { VNode } from "preact";
import type { Achievement } from "../../../core/replay/support.ts";
import { withCommas } from "../../../core/with-commas.ts";
import { GAMES } from "../../site.ts";
import { ACHIEVEMENTS } from "../../storage/achievement-store.ts";
import { Page } from "../../ui/page.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import "./achievements.css";

async function load() {
  const problems: string[] = [];
  const saved = ACHIEVEMENTS.open((problem) => problems.push(problem)).read();
  const games = await Promise.all(
    GAMES.map(async ({ id, name, load }) => {
      const { achievements = [], helpWithholds } = (await load()).replaySupport;
      return {
        name,
        helpWithholds,
        badges: achievements.map((one) => ({ ...one, best: saved[`${id}/${one.id}`] ?? 0 })),
      };
    }),
  );
  return { games, problems };
}

function Badge({ name, hint, goal, best }: Omit<Achievement, "progress"> & { best: number }): VNode {
  const isEarned = best >= goal;
  return (
    <li class={isEarned ? "badge earned" : "badge"}>
      <span class="rosette" role="img" aria-label={isEarned ? "Earned" : "Not earned yet"}>
        {isEarned ? "★" : "?"}
      </span>
      <h3>{name}</h3>
      <p>{hint}</p>
      {!isEarned && goal > 1 && (
        <label>
          <progress value={best} max={goal} /> {withCommas(best)} of {withCommas(goal)}
        </label>
      )}
    </li>
  );
}

export default function Achievements(): VNode {
  const { loaded, failure } = useLoaded(load);
  const all = loaded?.games.flatMap(({ badges }) => badges) ?? [];
  const earned = all.filter(({ best, goal }) => best >= goal);
  return (
    <Page
      name="Achievements"
      lead={loaded ? `You have earned ${earned.length} of ${all.length}.` : "Counting…"}
      problems={loaded?.problems ?? (failure ? [failure] : [])}
    >
      <p class="row">
        Help withholds achievements: none is given in a run that you took over from a replay or from the solver, or in a
        trial of a level. Racing a ghost is not help.
      </p>
      {loaded?.games.map(({ name, helpWithholds, badges }) => (
        <section key={name}>
          <h2>{name}</h2>
          {helpWithholds && <p>A level that you rewound or slowed does not count here. Clear it again without help.</p>}
          <ul class="badges">
            {badges.map((badge) => (
              <Badge key={badge.id} {...badge} />
            ))}
          </ul>
        </section>
      ))}
    </Page>
  );
}
