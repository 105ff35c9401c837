import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Modal } from "../../ui/modal.tsx";
import { Toggle } from "../../ui/toggle.tsx";

interface ConflictsProps {
  readonly conflicts: readonly string[];
  onImport(theirsWanted: ReadonlySet<string>): void;
  onClose(): void;
}

/** Asks about the things that a file and this browser both have, and that cannot be joined. */
export function Conflicts({ conflicts, onImport, onClose }: ConflictsProps): VNode {
  const [wanted, setWanted] = useState<readonly string[]>([]);
  const toggle = (conflict: string): void =>
    setWanted(wanted.includes(conflict) ? wanted.filter((other) => other !== conflict) : [...wanted, conflict]);

  return (
    <Modal label="Yours, or the file's?" onClose={onClose}>
      <p>
        Everything else is added to what you have. Of these only one can stay. Tick any that the file's should replace.
      </p>
      {conflicts.map((conflict) => (
        <Toggle
          key={conflict}
          label={conflict}
          hint={wanted.includes(conflict) ? "The file's replaces yours." : "Yours stays."}
          on={wanted.includes(conflict)}
          onChange={() => toggle(conflict)}
        />
      ))}
      <div class="actions">
        <button type="button" class="primary" onClick={() => onImport(new Set(wanted))}>
          Import
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </Modal>
  );
}
