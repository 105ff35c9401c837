import type { VNode } from "preact";
import type { Disc } from "../../storage/disc-store.ts";
import { download } from "../../ui/download.ts";
import { useWork } from "../../ui/use-work.ts";

/** Packs a disc's page and hands it to the browser to save. */
export async function downloadPage(id: string, disc: Disc): Promise<void> {
  const { pageOf } = await (disc.pascal ? import("./pascal/load-pascal.ts") : import("./porting.ts"));
  download(`${disc.title}.html`, await pageOf(id, disc));
}

export function Download({ id, disc }: { id: string; disc: Disc }): VNode {
  const { doing, failure, start } = useWork();

  return (
    <>
      <button type="button" onClick={() => doing || start("Packing…", () => downloadPage(id, disc))}>
        {doing ?? "Download its page"}
      </button>
      {failure && <span role="alert">{failure}</span>}
    </>
  );
}
