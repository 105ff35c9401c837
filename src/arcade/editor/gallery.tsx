import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { FileButton } from "../file-button.tsx";
import { Modal } from "../modal.tsx";
import { Problem } from "../problem.tsx";
import { Art } from "./art.tsx";
import type { Drawing } from "./drawing.ts";
import { KINDS, readDrawing } from "./kinds.ts";
import type { Kept } from "./portfolio.ts";
import type { Desk } from "./use-desk.ts";

const nameOf = ({ name }: Drawing): string => name.trim() || "Untitled";

const Thumbnail = ({ drawing, label, onChoose }: { drawing: Drawing; label: string; onChoose(): void }): VNode => (
  <button type="button" class="thumbnail" onClick={onChoose}>
    <Art of={drawing.text} cut={drawing.cutting} />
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
  readonly desk: Desk;
  onClose(): void;
}

function tryReading({ text }: Kept): Drawing | string {
  try {
    return readDrawing(text);
  } catch (error) {
    return (error as Error).message;
  }
}

/** The player's own levels, and files. */
export function Gallery({ desk, onClose }: GalleryProps): VNode {
  const [failure, setFailure] = useState<string>();
  const [deleted, setDeleted] = useState<readonly Kept[]>([]);
  const levels = desk.levels();
  const [last, ...earlier] = deleted;

  function entry(kept: Kept): VNode {
    const drawing = tryReading(kept);
    const name = typeof drawing === "string" ? "this level" : nameOf(drawing);
    function remove(): void {
      desk.remove(kept.id);
      setDeleted([kept, ...deleted]);
    }
    return (
      <li key={kept.id} aria-current={kept.id === desk.id}>
        {typeof drawing === "string" ? (
          <p>{drawing}</p>
        ) : (
          <>
            <Thumbnail
              drawing={drawing}
              label={name}
              onChoose={() => {
                desk.open(kept);
                onClose();
              }}
            />
            <button
              type="button"
              aria-label={`Copy ${name}`}
              onClick={() => desk.add(drawing.renamed(`Copy of ${name}`))}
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
            onText={(text) => {
              desk.add(readDrawing(text));
              onClose();
            }}
            onFailure={setFailure}
          />
          {last && (
            <button
              type="button"
              onClick={() => {
                desk.restore(last);
                setDeleted(earlier);
              }}
            >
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
export const Beginnings = ({ desk, onClose }: GalleryProps): VNode => (
  <Modal label="Start a new level" onClose={onClose}>
    <div class="gallery">
      <button type="button" class="corner" onClick={onClose}>
        Close
      </button>
      {KINDS.map((kind) => (
        <Rack key={kind.id} title={`A ${kind.name}`}>
          {[kind.blank(), ...kind.examples()].map((drawing) => (
            <li key={drawing.name}>
              <Thumbnail
                drawing={drawing}
                label={drawing.name || `Blank ${kind.name.split(" ").at(-1)}`}
                onChoose={() => {
                  desk.add(drawing);
                  onClose();
                }}
              />
            </li>
          ))}
        </Rack>
      ))}
    </div>
  </Modal>
);
