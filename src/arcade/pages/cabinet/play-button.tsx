import type { VNode } from "preact";
import { suspendedRuns } from "../../../browser/storage/suspension.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

/** A game's page carries on an unfinished run by itself, so only the words differ. */
export function PlayButton({ name, page, saveId }: { name: string; page: string; saveId: string }): VNode {
  const { loaded: runs = [] } = useLoaded(() => suspendedRuns.list(`${saveId}/`));
  const label = runs.some((run) => "saved" in run) ? "Carry on" : "Play";
  return (
    <a class="button primary" href={`#/${page}`} aria-label={`${label} ${name}`}>
      {label}
    </a>
  );
}
