import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { downloadPage } from "../../../player/disc/download.tsx";
import { compileInWorker } from "../../../player/disc/pascal/compile.ts";
import { idFor } from "../../../storage/disc-ids.ts";
import { isDiscKept, keepDisc } from "../../../storage/disc-store.ts";
import { Problem } from "../../../ui/problem.tsx";
import { Share } from "../../../ui/share.tsx";
import { useWork } from "../../../ui/use-work.ts";
import { writeSettings } from "../address.ts";
import type { PanelFormat } from "../panel.ts";
import type { Language } from "./languages.ts";

interface OffersProps {
  readonly panel: PanelFormat;
  readonly language: Language;
  readonly text: string;
}

/** The ways to take a program out of the playground. */
export function Offers({ panel, language, text }: OffersProps): VNode {
  const { doing, failure, start } = useWork();
  const [isSharing, setSharing] = useState(false);
  const [tried, setTried] = useState<{ text: string; keptAs?: string }>();
  const isCurrent = tried?.text === text;

  async function keep(): Promise<void> {
    const disc = language.discOf(text);
    if (disc.pascal) await compileInWorker(disc.files, { main: disc.medium });
    const id = await idFor(disc);
    await keepDisc(id, disc);
    if (!isDiscKept(id)) throw new Error("This browser would not keep it, so download its page.");
    setTried({ text, keptAs: id });
  }

  async function pack(): Promise<void> {
    const disc = language.discOf(text);
    await downloadPage(await idFor(disc), disc);
  }

  const offer = (label: string, busy: string, job: () => Promise<void>): VNode => (
    <button
      type="button"
      onClick={() => {
        if (doing) return;
        setTried({ text });
        start(busy, job);
      }}
    >
      {doing === busy ? busy : label}
    </button>
  );

  return (
    <>
      <button type="button" onClick={() => setSharing(true)}>
        Share
      </button>
      {offer("Keep", "Keeping…", keep)}
      {offer("Download its page", "Packing…", pack)}
      <span aria-live="polite">
        {isCurrent && tried.keptAs && <a href={`#/port/${tried.keptAs}`}>Kept in the cabinet</a>}
      </span>
      {isCurrent && <Problem text={failure} />}
      {isSharing && (
        <Share
          what="program"
          text={text}
          linked={writeSettings({ text }, panel)}
          page={`lab/${panel.id}`}
          fileName={language.discOf(text).medium}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
