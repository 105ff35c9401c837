import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encodeReplay, type Replay } from "../../core/index.ts";
import { download } from "../download.ts";
import { linkTo } from "../link.ts";
import { Modal } from "../modal.tsx";

/** Browsers take more, but little else does. */
const LONGEST_LINK = 60_000;

export function Share({ replay, onClose }: { replay: Replay; onClose(): void }): VNode {
  const [copied, setCopied] = useState(false);
  const text = useMemo(() => encodeReplay(replay), [replay]);
  const link = useMemo(() => linkTo("watch", text), [text]);
  const fits = link.length <= LONGEST_LINK;
  const save = (): void => download(`${replay.game}-${replay.score}.replay`, new Blob([text]));

  return (
    <Modal label="Share this replay" onClose={onClose}>
      {fits ? (
        <label>
          The link holds the whole run. Nothing is sent anywhere.
          <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      ) : (
        <p>This run is too long for a link.</p>
      )}
      <div class="actions">
        {fits && navigator.clipboard && (
          <button type="button" onClick={() => navigator.clipboard.writeText(link).then(() => setCopied(true))}>
            {copied ? "Copied" : "Copy the link"}
          </button>
        )}
        <button type="button" onClick={save}>
          Save as a file
        </button>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Modal>
  );
}
