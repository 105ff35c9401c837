import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../download.ts";
import { FileButton } from "../file-button.tsx";
import { Modal } from "../modal.tsx";
import { Page } from "../page.tsx";
import { canUndoImport, exportSaves, importSaves, readSaveFile, type SaveFile, undoImport } from "./save-file.ts";
import { type Section, setAside, storedSections } from "./sections.ts";

const PROBLEMS = { damaged: "Damaged.", newer: "From a newer version of the arcade." };

interface QuestionProps {
  readonly file: SaveFile;
  readonly stored: readonly Section[];
  onAnswer(yes: boolean): void;
}

const Question = ({ file: { sections, runs }, stored, onAnswer }: QuestionProps): VNode => (
  <Modal label="Import these?" onClose={() => onAnswer(false)}>
    <ul>
      {sections.map(({ name, label, text }) => (
        <li key={name}>
          {label} {stored.some((here) => here.name === name && here.text !== text) && <em>replaces yours</em>}
        </li>
      ))}
      <li>Replays: {runs.length}, added to yours</li>
    </ul>
    <div class="actions">
      <button type="button" class="primary" onClick={() => onAnswer(true)}>
        Import
      </button>
      <button type="button" onClick={() => onAnswer(false)}>
        Cancel
      </button>
    </div>
  </Modal>
);

export default function Saves(): VNode {
  const [here, setHere] = useState<{ stored: readonly Section[]; canUndo: boolean }>();
  const [offered, setOffered] = useState<SaveFile>();
  const [outcome, setOutcome] = useState<{ done?: string; failure?: string }>({});

  async function act(job: () => Promise<string | undefined>): Promise<void> {
    try {
      setOutcome({ done: await job() });
      setHere({ stored: await storedSections(), canUndo: canUndoImport() });
    } catch (error) {
      const isStorage = error instanceof DOMException;
      setOutcome({ failure: isStorage ? "This browser's storage is turned off or full." : (error as Error).message });
    }
  }

  useEffect(() => void act(async () => undefined), []);

  async function save(): Promise<string> {
    const { text, leftOut } = await exportSaves();
    download(`bedroom-arcade-${new Date().toISOString().slice(0, 10)}.json`, new Blob([text]));
    return leftOut ? `Exported, but for the ${leftOut} oldest replays, which would not fit in 16 MiB.` : "Exported.";
  }

  function answer(yes: boolean): void {
    setOffered(undefined);
    if (yes && offered) act(() => importSaves(offered).then(() => "Imported."));
  }

  const swap = async (): Promise<string> => {
    undoImport();
    return "Swapped. Swap again to change your mind.";
  };

  return (
    <Page
      name="Saves"
      lead="Everything saves itself in this browser. Export it to keep a copy, or to carry it to another."
      problems={[outcome.failure]}
    >
      <div class="row">
        <button type="button" class="primary" onClick={() => act(save)}>
          Export
        </button>
        <FileButton
          label="Import a save file"
          onText={async (text) => setOffered(await readSaveFile(text))}
          onFailure={(failure) => setOutcome({ failure })}
        />
        {here?.canUndo && (
          <button type="button" onClick={() => act(swap)}>
            Swap with what the last import replaced
          </button>
        )}
      </div>
      <p class="row" role="status">
        {outcome.done}
      </p>
      <section class="narrow">
        <h2>In this browser</h2>
        {here?.stored.length === 0 && <p>Nothing yet.</p>}
        <ul class="stores">
          {here?.stored.map((section) => (
            <li key={section.name}>
              {section.label}
              {section.problem && (
                <p>
                  <em>{PROBLEMS[section.problem]}</em> It is kept as it is, and nothing is saved over it.{" "}
                  <button type="button" onClick={() => act(async () => void setAside(section))}>
                    Set it aside and start afresh
                  </button>
                </p>
              )}
            </li>
          ))}
        </ul>
      </section>
      {offered && <Question file={offered} stored={here?.stored ?? []} onAnswer={answer} />}
    </Page>
  );
}
