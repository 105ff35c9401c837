import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { checkFileKind, TELLING_BYTES } from "../../../games/kit/file-kind.ts";
import { LARGEST_IMAGE } from "../../../porter/host-files.ts";
import type { Addresses, HostFile, Medium } from "../../../porter/index.ts";
import { OriginalsOffer } from "../../player/disc/originals.tsx";
import { type Disc, keepDisc } from "../../storage/disc-store.ts";
import { DropZone } from "../../ui/drop-zone.tsx";
import { Page } from "../../ui/page.tsx";
import { Problem } from "../../ui/problem.tsx";
import { useWork } from "../../ui/use-work.ts";
import { type Answers, Choices, NO_ANSWERS } from "./choices.tsx";
import { NO_PASCAL_ANSWERS, type PascalAnswers, PascalChoices } from "./pascal-choices.tsx";

interface Found {
  readonly files: readonly HostFile[];
  readonly media: readonly Medium[];
  startableFiles(medium: Medium): string[];
}

interface Project {
  readonly files: readonly HostFile[];
  readonly programs: readonly string[];
}

async function addressesIn({ load, exec }: Answers): Promise<Addresses | undefined> {
  if (!load.trim()) return undefined;
  const { parseAddress } = await import("../../player/disc/porting.ts");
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
  const [project, setProject] = useState<Project>();
  const [pascalAnswers, setPascalAnswers] = useState(NO_PASCAL_ANSWERS);

  async function port(files: readonly HostFile[], given: Answers, asksIfSeveral: boolean): Promise<void> {
    const { hasOriginals, idFor, readMedia, startableFiles, titleOf, tryStarting } = await import(
      "../../player/disc/porting.ts"
    );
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
    const untried: Disc = { title, files, hasOriginals: false, ...choices };
    const disc = { ...untried, hasOriginals: await hasOriginals(untried) };
    setTried(disc);
    const id = await idFor(disc);
    await tryStarting(disc);
    await keepDisc(id, disc);
    location.hash = `#/port/${id}`;
  }

  async function portPascal({ files, programs }: Project, given: PascalAnswers): Promise<void> {
    const { keepPascal } = await import("./keep-pascal.ts");
    location.hash = `#/port/${await keepPascal(files, programs, given)}`;
  }

  async function open(files: readonly HostFile[]): Promise<void> {
    const { holdsPascal, programsAmong } = await import("./keep-pascal.ts");
    if (!holdsPascal(files)) return port(files, NO_ANSWERS, true);
    const opened = { files, programs: await programsAmong(files) };
    const given = { ...pascalAnswers, main: "" };
    setProject(opened);
    setPascalAnswers(given);
    if (opened.programs.length < 2) await portPascal(opened, given);
  }

  function take(dropped: readonly File[]): void {
    setAnswers(NO_ANSWERS);
    setFound(undefined);
    setTried(undefined);
    setProject(undefined);
    start("Reading it…", async () => {
      if (dropped.length > 1 && dropped.reduce((sum, { size }) => sum + size, 0) > LARGEST_IMAGE) {
        throw new Error("Together those files are over the limit of 16 MiB.");
      }
      // One byte past the limit is enough for the porter to refuse a huge file by name.
      const read = async (file: File): Promise<HostFile> => ({
        name: file.name,
        bytes: new Uint8Array(await file.slice(0, LARGEST_IMAGE + 1).arrayBuffer()),
      });
      await open(await Promise.all(dropped.map(read))).catch(async (error) => {
        const [{ name }] = dropped;
        if (dropped.length === 1) checkFileKind(["program"], await dropped[0].slice(0, TELLING_BYTES).text(), name);
        throw error;
      });
    });
  }

  const medium = found && chosenAmong(found.media, answers);
  return (
    <Page
      name="The porter"
      lead="Your own BBC Micro or Turbo Pascal game, in the browser, with no ROM or DOS. The file never leaves this device."
    >
      <div class="port">
        <DropZone multiple onFiles={take}>
          <strong>Drop a disc, tape, listing or Pascal program here, or choose one</strong>
          <small>
            .ssd, .dsd, .uef, a BASIC listing, files with their .inf, or a .PAS file or its folder, plain or zipped
          </small>
        </DropZone>
        <p role="status">{doing}</p>
        <Problem text={failure} />
        {failure && tried?.hasOriginals && <OriginalsOffer disc={tried} />}
        {found && !doing && (
          <Choices
            media={found.media}
            firstFiles={medium ? found.startableFiles(medium) : []}
            answers={answers}
            onChange={setAnswers}
            onSubmit={() => start("Starting it…", () => port(found.files, answers, false))}
          />
        )}
        {!found && (
          <PascalChoices
            programs={project?.programs}
            answers={pascalAnswers}
            onChange={setPascalAnswers}
            onSubmit={() => project && start("Compiling it…", () => portPascal(project, pascalAnswers))}
          />
        )}
      </div>
    </Page>
  );
}
