import type { VNode } from "preact";
import { LARGEST_FILE } from "../../core/file-header.ts";
import { checkFileKind, type FileKind } from "../../games/kit/file-kind.ts";
import { FilePicker } from "./file-picker.tsx";

interface FileButtonProps {
  readonly label: string;
  /** A file of any other known kind is named for what it is. */
  readonly kinds: readonly FileKind[];
  /** If this throws, its message goes to `onFailure`. */
  onText(text: string): unknown;
  onFailure(message: string): void;
}

export async function readTextFile(
  file: File,
  { kinds, onText, onFailure }: Omit<FileButtonProps, "label">,
): Promise<void> {
  try {
    if (file.size > LARGEST_FILE) throw new Error("It is over the limit of 16 MiB.");
    const text = await file.text();
    checkFileKind(kinds, text, file.name);
    await onText(text);
  } catch (error) {
    onFailure(`${file.name}: ${(error as Error).message}`);
  }
}

/** Asks for a text file: a replay or a level. */
export function FileButton({ label, ...handlers }: FileButtonProps): VNode {
  return (
    <FilePicker look="button" onFiles={([file]) => readTextFile(file, handlers)}>
      {label}
    </FilePicker>
  );
}
