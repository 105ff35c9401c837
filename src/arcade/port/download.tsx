import type { VNode } from "preact";
import { download } from "../download.ts";
import type { Disc } from "./shelf.ts";
import { useWork } from "./use-work.ts";

/** Packs a disc's page and hands it to the browser to save. */
export function Download({ id, disc }: { id: string; disc: Disc }): VNode {
  const { doing, failure, start } = useWork();

  async function pack(): Promise<void> {
    const { pageOf, programOf } = await import("./porting.ts");
    download(`${disc.title}.html`, await pageOf(programOf(id, disc)));
  }

  return (
    <>
      <button type="button" onClick={() => doing || start("Packing…", pack)}>
        {doing ?? "Download its page"}
      </button>
      {failure && <span role="alert">{failure}</span>}
    </>
  );
}
