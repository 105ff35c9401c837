import type { VNode } from "preact";
import { OwnLevels } from "./own-levels.tsx";
import { SharedLevel } from "./shared-level.tsx";
import { useEditor } from "./use-editor.ts";
import "./editor.css";
import "./palette.css";
import "./board.css";
import "./card.css";
import "./gallery.css";
import "./small-screens.css";

/** `path` is what follows "#/editor/" in the address: a shared level, if anything. */
export default function Editor({ path }: { path: string }): VNode {
  const editor = useEditor();
  if (!path) return <OwnLevels editor={editor} />;
  return (
    <SharedLevel
      path={path}
      onEdit={({ draft, proof }) => {
        editor.add(draft, proof);
        location.hash = "#/editor";
      }}
    />
  );
}
