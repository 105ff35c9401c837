import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { CopyButton } from "./copy-button.tsx";
import { download } from "./download.ts";
import { linkTo } from "./link.ts";
import { Modal } from "./modal.tsx";

/** Browsers take more, but little else does. */
export const LONGEST_LINK = 60_000;

interface ShareProps {
  /** Such as "replay". */
  readonly what: string;
  readonly text: string;
  /** What the link holds, if that is more than the file does, and a word about it. */
  readonly linked?: string;
  readonly note?: string;
  /** The page that the link opens. */
  readonly page: string;
  readonly fileName: string;
  onClose(): void;
}

/** Offers some text as a link and as a file. */
export function Share({ what, text, linked = text, note, page, fileName, onClose }: ShareProps): VNode {
  const link = useMemo(() => linkTo(page, linked), [page, linked]);
  const fits = link.length <= LONGEST_LINK;

  return (
    <Modal label={`Share this ${what}`} onClose={onClose}>
      {fits ? (
        <label>
          The link holds the whole {what}. Nothing is sent anywhere.
          <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      ) : (
        <p>This {what} is too long for a link.</p>
      )}
      {fits && note && <p>{note}</p>}
      <div class="actions">
        {fits && <CopyButton what="link" text={link} />}
        <button type="button" onClick={() => download(fileName, new Blob([text]))}>
          Save as a file
        </button>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
    </Modal>
  );
}
