import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../download.ts";
import { linkTo } from "../link.ts";
import { Modal } from "../modal.tsx";
import type { Drawing } from "./drawing.ts";

export function Share({ drawing: { name, text, kind }, onClose }: { drawing: Drawing; onClose(): void }): VNode {
  const [copied, setCopied] = useState(false);
  const link = linkTo("editor", text);
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join("-") ?? kind.id;

  return (
    <Modal label={`Share this ${kind.name}`} onClose={onClose}>
      <label>
        The link holds the whole of it. Nothing is sent anywhere.
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <div class="actions">
        {navigator.clipboard && (
          <button
            type="button"
            onClick={() =>
              navigator.clipboard.writeText(link).then(
                () => setCopied(true),
                () => undefined,
              )
            }
          >
            {copied ? "Copied" : "Copy the link"}
          </button>
        )}
        <button type="button" onClick={() => download(`${stem}.txt`, new Blob([text], { type: "text/plain" }))}>
          Save as a file
        </button>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Modal>
  );
}
