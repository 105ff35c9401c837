import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { planImport } from "../../storage/import.ts";
import { moveOldStores } from "../../storage/old-stores.ts";
import { askToPersist, hasUnsaved, isPersistent } from "../../storage/persistence.ts";
import {
  exportSaves,
  LARGEST_SAVE_FILE,
  outOfReach,
  readSaveFile,
  replacedByOldImport,
  type SaveFile,
  TOO_LARGE,
} from "../../storage/save-file.ts";
import { download } from "../../ui/download.ts";
import { FilePicker } from "../../ui/file-picker.tsx";
import { Page } from "../../ui/page.tsx";
import { useDropped } from "../../ui/use-dropped.ts";
import { Conflicts } from "./conflicts.tsx";
import { type Contents, ContentsList, readContents } from "./contents.tsx";

const UNSAVED =
  "Some of your things are only in this page's memory, because the browser would not store them. Export them before you close it.";

const Safety = ({ isSafe }: { isSafe: boolean }): VNode => (
  <section class="narrow">
    <h2>How safe it is</h2>
    {isSafe ? (
      <p>This browser has promised to keep your saves until you clear them yourself.</p>
    ) : (
      <p>
        This browser has not promised to keep your saves. It may delete them when the device is short of room, and
        Safari does after seven days without a visit. To prevent that, install the arcade or add it to your Home Screen,
        and allow lasting storage if the browser asks. Export first: an installed copy may start empty.
      </p>
    )}
  </section>
);

export default function Saves(): VNode {
  const [contents, setContents] = useState<Contents>();
  const [isSafe, setSafe] = useState<boolean>();
  const [asking, setAsking] = useState<{ file: SaveFile; conflicts: readonly string[] }>();
  const [outcome, setOutcome] = useState<{ done?: string; failure?: string }>({});
  const [replaced] = useState(replacedByOldImport);

  /** A job that gives a text has that shown. */
  async function act(job: () => unknown): Promise<void> {
    setOutcome({});
    try {
      const done = await job();
      if (typeof done === "string") setOutcome({ done });
    } catch (error) {
      setOutcome({ failure: (error as Error).message });
    }
    setContents(await readContents());
  }

  useEffect(() => {
    act(moveOldStores);
    const showSafety = (): Promise<void> => isPersistent().then(setSafe);
    showSafety().then(askToPersist).then(showSafety);
  }, []);

  async function save(): Promise<string> {
    const zip = new Blob([await exportSaves()], { type: "application/zip" });
    download(`bedroom-arcade-${new Date().toISOString().slice(0, 10)}.zip`, zip);
    const missing = (await outOfReach()).join(", ").toLowerCase();
    if (!missing) return "Exported.";
    throw new Error(
      `The export lacks what this browser would not read: ${missing}. Reload the page, and export again.`,
    );
  }

  async function merge(file: SaveFile, theirsWanted?: ReadonlySet<string>): Promise<string | undefined> {
    const { conflicts, hasChanges, apply } = await planImport(file, theirsWanted);
    const mustAsk = conflicts.length > 0 && !theirsWanted;
    setAsking(mustAsk ? { file, conflicts } : undefined);
    if (mustAsk) return undefined;
    await apply();
    return hasChanges ? "Imported." : "Imported. Nothing in it was new.";
  }

  async function open(file: File): Promise<string | undefined> {
    try {
      if (file.size > LARGEST_SAVE_FILE) throw new Error(TOO_LARGE);
      return await merge(readSaveFile(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      throw new Error(`${file.name}: ${(error as Error).message}`);
    }
  }

  useDropped("saves", ([file]) => act(() => open(file)));

  return (
    <Page
      name="Saves"
      lead="Everything saves itself in this browser. Export it to keep a copy, or to carry it to another."
      problems={[outcome.failure, hasUnsaved() ? UNSAVED : undefined]}
    >
      <div class="row">
        <button type="button" class="primary" onClick={() => act(save)}>
          Export
        </button>
        <FilePicker look="button" onFiles={([file]) => act(() => open(file))}>
          Import a save file
        </FilePicker>
        {replaced && (
          <button type="button" onClick={() => act(() => merge(replaced))}>
            Bring back what an earlier import replaced
          </button>
        )}
      </div>
      <p class="row" role="status">
        {outcome.done}
      </p>
      {contents && <ContentsList {...contents} act={act} />}
      {contents && isSafe !== undefined && <Safety isSafe={isSafe} />}
      {asking && (
        <Conflicts
          conflicts={asking.conflicts}
          onImport={(theirsWanted) => act(() => merge(asking.file, theirsWanted))}
          onClose={() => setAsking(undefined)}
        />
      )}
    </Page>
  );
}
