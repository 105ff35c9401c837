import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Kept } from "../../storage/level-store.ts";
import { ignoreSecondPress } from "../../ui/double-press.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { Modal } from "../../ui/modal.tsx";
import { Problem } from "../../ui/problem.tsx";
import { Art } from "./art.tsx";
import { type Draft, nameOf } from "./draft.ts";
import { KINDS, readDraft } from "./kinds.ts";
import type { EditorState } from "./use-editor.ts";

const Thumbnail = ({ draft, label, onChoose }: { draft: Draft; label: string; onChoose(): void }): VNode => (
  <button
    type="button"
    class="thumbnail"
    onClick={(click) => {
      ignoreSecondPress(click);
      onChoose();
    }}
  >
    <Art of={draft.text} cut={draft.cutting} />
    <span>{label}</span>
  </button>
);

const Rack = ({ title, children }: { title: string; children: ComponentChildren }): VNode => (
  <section>
    <h3>{title}</h3>
    <ul>{children}</ul>
  </section>
);

interface GalleryProps {
  readonly editor: EditorState;
  onClose(): void;
}

function tryReading({ text }: Kept): Draft | string {
  try {
    return readDraft(text);
  } catch (error) {
    return (error as Error).message;
  }
}

/** It is numbered if there is such a copy already. */
function copyOf(draft: Draft, levels: readonly Kept[], count = 1): Draft {
  const copy = draft.renamed(`Copy${count > 1 ? ` ${count}` : ""} of ${nameOf(draft)}`);
  return levels.some(({ text }) => text === copy.text) ? copyOf(draft, levels, count + 1) : copy;
}

/** The player's own levels, and files. */
export function Gallery({ editor, onClose }: GalleryProps): VNode {
  const [failure, setFailure] = useState<string>();
  const levels = editor.levels();

  function entry(kept: Kept): VNode {
    const draft = tryReading(kept);
    const name = typeof draft === "string" ? "this level" : nameOf(draft);
    function remove(click: MouseEvent): void {
      ignoreSecondPress(click);
      editor.remove(kept.id);
    }
    return (
      <li key={kept.id} aria-current={kept.id === editor.id}>
        {typeof draft === "string" ? (
          <p>{draft}</p>
        ) : (
          <>
            <Thumbnail
              draft={draft}
              label={name}
              onChoose={() => {
                editor.open(kept);
                onClose();
              }}
            />
            <button
              type="button"
              aria-label={`Copy ${name}`}
              onClick={(click) => {
                ignoreSecondPress(click);
                editor.add(copyOf(draft, levels), kept.proof);
              }}
            >
              Copy
            </button>
          </>
        )}
        <button type="button" aria-label={`Delete ${name}`} onClick={remove}>
          Delete
        </button>
      </li>
    );
  }

  return (
    <Modal label="My levels" onClose={onClose}>
      <div class="gallery">
        {levels.length ? <ul>{levels.map(entry)}</ul> : <p>Each level that you draw or change is kept here.</p>}
        <Problem text={failure} />
        <div class="actions">
          <FileButton
            label="Open a file"
            kinds={["level", "sheet"]}
            onText={(text) => {
              editor.add(readDraft(text));
              onClose();
            }}
            onFailure={setFailure}
          />
          {editor.restore && (
            <button type="button" onClick={editor.restore}>
              Undo delete
            </button>
          )}
          <button type="button" onClick={onClose}>
            Close
          </button>
        </div>
      </div>
    </Modal>
  );
}

/** Something to begin from: an empty grid, or one of the games' own levels. */
export function Beginnings({ editor, onClose }: GalleryProps): VNode {
  const choice = (draft: Draft, label = draft.name): VNode => (
    <li key={label}>
      <Thumbnail
        draft={draft}
        label={label}
        onChoose={() => {
          editor.add(draft);
          onClose();
        }}
      />
    </li>
  );
  return (
    <Modal label="Start a new level" onClose={onClose}>
      <div class="gallery">
        <button type="button" class="corner" onClick={onClose}>
          Close
        </button>
        <Rack title="From nothing">
          {KINDS.map((kind) => choice(kind.blank(), `Blank ${kind.name.split(" ").at(-1)}`))}
        </Rack>
        {KINDS.map((kind) => (
          <Rack key={kind.id} title={`From a ${kind.name}`}>
            {kind.examples().map((draft) => choice(draft))}
          </Rack>
        ))}
      </div>
    </Modal>
  );
}
