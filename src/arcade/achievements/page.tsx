import type { VNode } from "preact";
import type { Achievement } from "../../core/index.ts";
import { CATALOGUE } from "../catalogue.ts";
import { Page } from "../page.tsx";
import { useLoaded } from "../use-loaded.ts";
import { openProgress } from "./progress.ts";
import "./achievements.css";

async function load() {
  const problems: string[] = [];
  const saved = openProgress((problem) => problems.push(problem)).read();
  const games = await Promise.all(
    CATALOGUE.map(async ({ id, name, load }) => {
      const { achievements = [] } = (await load()).extras;
      return { name, badges: achievements.map((one) => ({ ...one, best: saved[`${id}/${one.id}`] ?? 0 })) };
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
          <progress value={best} max={goal} /> {best.toLocaleString("en")} of {goal.toLocaleString("en")}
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
      {loaded?.games.map(({ name, badges }) => (
        <section key={name}>
          <h2>{name}</h2>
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
