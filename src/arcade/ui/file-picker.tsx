import type { ComponentChildren, VNode } from "preact";

export interface FilePickerProps {
  readonly look: "button" | "drop";
  readonly multiple?: boolean;
  readonly children: ComponentChildren;
  onFiles(files: File[]): void;
}

/** Opens the browser's box for choosing files. */
export const FilePicker = ({ look, multiple, children, onFiles }: FilePickerProps): VNode => (
  <label class={look}>
    {children}
    <input
      class="unseen"
      type="file"
      multiple={multiple}
      onChange={({ currentTarget }) => {
        const files = [...(currentTarget.files ?? [])];
        // So that choosing the same file again counts as a change.
        currentTarget.value = "";
        if (files.length) onFiles(files);
      }}
    />
  </label>
);
