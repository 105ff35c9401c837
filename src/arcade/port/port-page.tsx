import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Addresses, HostFile, Medium } from "../../porter/index.ts";
import { DropZone } from "../drop-zone.tsx";
import { Page } from "../page.tsx";
import { Problem } from "../problem.tsx";
import { type Answers, Choices, NO_ANSWERS } from "./choices.tsx";
import { OriginalsOffer } from "./originals.tsx";
import { type Disc, idOf, keepDisc } from "./shelf.ts";
import { useWork } from "./use-work.ts";

interface Found {
  readonly files: readonly HostFile[];
  readonly media: readonly Medium[];
  startableFiles(medium: Medium): string[];
}

async function addressesIn({ load, exec }: Answers): Promise<Addresses | undefined> {
  if (!load.trim()) return undefined;
  const { parseAddress } = await import("./porting.ts");
  return {
    load: parseAddress(load, "The load address"),
    exec: parseAddress(exec.trim() || load, "The execution address"),
  };
}

const chosenAmong = (media: readonly Medium[], { medium }: Answers): Medium | undefined =>
  media.find(({ name }) => name === medium) ?? media[0];

/** Where a disc or tape is dropped. One that ports without questions is kept and played at once. */
export function PortPage(): VNode {
  const { doing, failure, start } = useWork();
  const [found, setFound] = useState<Found>();
  const [answers, setAnswers] = useState(NO_ANSWERS);
  const [tried, setTried] = useState<Disc>();

  async function port(files: readonly HostFile[], given: Answers, asksIfSeveral: boolean): Promise<void> {
    const { originalEgg, programOf, readMedia, startableFiles, titleOf } = await import("./porting.ts");
    setFound({ files, media: [], startableFiles });
    const addresses = await addressesIn(given);
    const media = readMedia(files, addresses);
    setFound({ files, media, startableFiles });
    if (media.length > 1 && asksIfSeveral) return;

    const medium = chosenAmong(media, given) as Medium;
    const choices = { medium: medium.name, first: given.first || undefined, keys: given.keys, addresses };
    // One disc may hold several games.
    const which = given.first || given.keys.trim();
    const title = which ? `${titleOf(medium)} (${which})` : titleOf(medium);
    const untried: Disc = { title, files, hasEgg: false, ...choices };
    const disc = { ...untried, hasEgg: originalEgg(untried) !== undefined };
    setTried(disc);
    programOf(idOf(disc), disc);
    await keepDisc(disc);
    location.hash = `#/port/${idOf(disc)}`;
  }

  function take(dropped: readonly File[]): void {
    setAnswers(NO_ANSWERS);
    setFound(undefined);
    setTried(undefined);
    start("Running its loaders…", async () => {
      const { LARGEST_IMAGE } = await import("./porting.ts");
      // One byte past the limit is enough for the porter to refuse a huge file by name.
      const read = async (file: File): Promise<HostFile> => ({
        name: file.name,
        bytes: new Uint8Array(await file.slice(0, LARGEST_IMAGE + 1).arrayBuffer()),
      });
      await port(await Promise.all(dropped.map(read)), NO_ANSWERS, true);
    });
  }

  const medium = found && chosenAmong(found.media, answers);
  return (
    <Page
      name="The porter"
      lead="Your own BBC Micro game, in the browser, with no ROM. The file never leaves this device."
    >
      <div class="port">
        <DropZone multiple onFiles={take}>
          <strong>Drop a disc or tape here, or choose one</strong>
          <small>.ssd, .dsd, .uef, or files with their .inf, plain or zipped</small>
        </DropZone>
        <p role="status">{doing}</p>
        <Problem text={failure} />
        {failure && tried?.hasEgg && <OriginalsOffer disc={tried} />}
        {found && !doing && (
          <Choices
            media={found.media}
            firstFiles={medium ? found.startableFiles(medium) : []}
            answers={answers}
            onChange={setAnswers}
            onSubmit={() => start("Running its loaders…", () => port(found.files, answers, false))}
          />
        )}
      </div>
    </Page>
  );
}
