import type { VNode } from "preact";
import { FilePicker, type FilePickerProps } from "./file-picker.tsx";
import { type Opener, useDropped } from "./use-dropped.ts";

/** Takes files that are chosen, and those for the page `opener` that are dropped anywhere. */
export function DropZone({ opener = "port", ...props }: Omit<FilePickerProps, "look"> & { opener?: Opener }): VNode {
  useDropped(opener, props.onFiles);
  return <FilePicker look="drop" {...props} />;
}
