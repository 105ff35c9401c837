import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { decodeReplay, type Replay } from "../../../core/replay/replay-file.ts";
import { withCommas } from "../../../core/with-commas.ts";
import { needsOriginals } from "../../player/replay/check.ts";
import { Watch } from "../../player/replay/watch.tsx";
import { moveOldStores } from "../../storage/old-stores.ts";
import { bestOf, inTables, type Library, REPLAYS, readLibrary, recentOf } from "../../storage/replay-store.ts";
import { FileButton, readTextFile } from "../../ui/file-button.tsx";
import { Page } from "../../ui/page.tsx";
import { Question } from "../../ui/question.tsx";
import { useDropped } from "../../ui/use-dropped.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useSubpage } from "../../ui/use-subpage.ts";
import { type KeptRun, type Listing, Runs, tableOf } from "./runs.tsx";

async function load(): Promise<Library & Listing> {
  await moveOldStores();
  const library = await readLibrary();
  const onOriginals = new Set<Replay>();
  for (const table of inTables(library.runs)) {
    if (await needsOriginals(table[0][1].replay)) for (const [, { replay }] of table) onOriginals.add(replay);
  }
  return { ...library, onOriginals };
}

export default function Replays(): VNode {
  const { loaded, failure } = useLoaded(load);
  const watching = useSubpage<Replay>();
  const [refusal, setRefusal] = useState<string>();
  const [deleting, setDeleting] = useState<KeptRun>();
  const [deleted, setDeleted] = useState<readonly string[]>([]);

  function open(text: string): void {
    watching.open(decodeReplay(text));
    setRefusal(undefined);
  }

  function remove([id]: KeptRun): void {
    REPLAYS.collection.remove(id);
    setDeleted([...deleted, id]);
    setDeleting(undefined);
  }

  const opener = { kinds: ["replay"], onText: open, onFailure: setRefusal } as const;
  useDropped("replays", ([file]) => readTextFile(file, opener));
  if (watching.shown) return <Watch key={watching.shown} replay={watching.shown} onBack={watching.close} />;

  const { unreadable = 0, onOriginals = new Set<Replay>() } = loaded ?? {};
  const runs = loaded?.runs.filter(([id]) => !deleted.includes(id)) ?? [];
  const problems = [
    unreadable && `${unreadable} of your replays are damaged or from a newer version of the arcade. They are kept.`,
    failure,
    refusal,
  ].flatMap((problem) => problem || []);
  const captionOf = ([, { replay }]: KeptRun): string => tableOf(replay, { onOriginals });
  const tables = inTables(runs)
    .map((table) => ({ caption: captionOf(table[0]), runs: bestOf(table) }))
    .sort((a, b) => a.caption.localeCompare(b.caption, "en", { numeric: true }));
  const shared = { onOriginals, onWatch: watching.open, onDelete: setDeleting };

  return (
    <Page
      name="Replays"
      lead="Every run is recorded. Watch one, share it, take it over, or race its ghost."
      problems={problems}
    >
      <div class="row">
        <FileButton label="Open a replay file" {...opener} />
      </div>
      {loaded && !runs.length && <p class="row">There are none yet. Play something!</p>}
      <div class="tables">
        {runs.length > 0 && <Runs caption="Latest" runs={recentOf(runs)} mixed {...shared} />}
        {tables.map((table) => (
          <Runs key={table.runs[0][0]} {...table} {...shared} />
        ))}
      </div>
      {deleting && (
        <Question
          label="Delete this replay?"
          yes="Delete"
          onYes={() => remove(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          {captionOf(deleting)}, with a score of {withCommas(deleting[1].replay.score)}.
        </Question>
      )}
    </Page>
  );
}
