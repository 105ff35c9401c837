import type { VNode } from "preact";
import { LARGEST_FILE } from "../core/index.ts";
import { FilePicker } from "./file-picker.tsx";

interface FileButtonProps {
  readonly label: string;
  /** If this throws, its message goes to `onFailure`. */
  onText(text: string): unknown;
  onFailure(message: string): void;
}

/** Asks for a text file: a replay, a save file or a level. */
export function FileButton({ label, onText, onFailure }: FileButtonProps): VNode {
  async function read([file]: File[]): Promise<void> {
    try {
      if (file.size > LARGEST_FILE) throw new Error("It is over the limit of 16 MiB.");
      await onText(await file.text());
    } catch (error) {
      onFailure(`${file.name}: ${(error as Error).message}`);
    }
  }

  return (
    <FilePicker look="button" onFiles={read}>
      {label}
    </FilePicker>
  );
}
