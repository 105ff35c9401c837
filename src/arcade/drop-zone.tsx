import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { FilePicker, type FilePickerProps } from "./file-picker.tsx";

/** Takes files that are chosen, or dropped anywhere: one that missed a smaller target would replace the page. */
export function DropZone(props: Omit<FilePickerProps, "look">): VNode {
  const { onFiles } = props;

  useLayoutEffect(() => {
    const left = new AbortController();
    function take(event: DragEvent): void {
      event.preventDefault();
      if (event.dataTransfer?.files.length) onFiles([...event.dataTransfer.files]);
    }
    addEventListener("dragover", (event) => event.preventDefault(), left);
    addEventListener("drop", take, left);
    return () => left.abort();
  }, [onFiles]);

  return <FilePicker look="drop" {...props} />;
}
