import type { VNode } from "preact";
import { LARGEST_FILE } from "../core/index.ts";

interface FileButtonProps {
  readonly label: string;
  /** If this throws, its message goes to `onFailure`. */
  onText(text: string): unknown;
  onFailure(message: string): void;
}

/** Asks for a replay or a save file. */
export function FileButton({ label, onText, onFailure }: FileButtonProps): VNode {
  async function read(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    // So that choosing the same file again counts as a change.
    input.value = "";
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw new Error("It is over the limit of 16 MiB.");
      await onText(await file.text());
    } catch (error) {
      onFailure(`${file.name}: ${(error as Error).message}`);
    }
  }

  return (
    <label class="button">
      {label}
      <input class="unseen" type="file" onChange={({ currentTarget }) => read(currentTarget)} />
    </label>
  );
}
