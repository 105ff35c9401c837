import type { VNode } from "preact";
import type { Disc } from "./shelf.ts";
import { useWork } from "./use-work.ts";

/** Packs a disc's page and hands it to the browser to save. */
export function Download({ id, disc }: { id: string; disc: Disc }): VNode {
  const { doing, failure, start } = useWork();

  async function download(): Promise<void> {
    const { pageOf, programOf } = await import("./porting.ts");
    const href = URL.createObjectURL(await pageOf(programOf(id, disc)));
    Object.assign(document.createElement("a"), { href, download: `${disc.title}.html` }).click();
    setTimeout(URL.revokeObjectURL, 60_000, href);
  }

  return (
    <>
      <button type="button" onClick={() => doing || start("Packing…", download)}>
        {doing ?? "Download its page"}
      </button>
      {failure && <span role="alert">{failure}</span>}
    </>
  );
}
