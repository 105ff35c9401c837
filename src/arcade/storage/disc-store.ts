// The player's own discs. What was dropped is kept, and not its port, so that a better porter gives a better port.
import { unsavedItems } from "../../browser/storage/collection.ts";
import { suspendedRuns } from "../../browser/storage/suspension.ts";
import { anything, fields, flag, listOf, optional, type Schema, text, where, whole } from "../../core/schema.ts";
import type { Addresses, HostFile } from "../../porter/index.ts";
import type { PascalChoices } from "../../porter/pascal/launch.ts";
import { SITE } from "../site.ts";
import { declareCollection } from "./declare.ts";

/** Some files, and what the porter was told about them. */
export interface Disc {
  readonly title: string;
  readonly files: readonly HostFile[];
  /** Which of the discs, tapes or Pascal programs among the files, by name. */
  readonly medium: string;
  /** Whether it has the original levels, pictures and tune for one of our own games. */
  readonly hasOriginals: boolean;
  readonly first?: string;
  readonly keys?: string;
  readonly addresses?: Addresses;
  /** Present if the files are a Pascal project. */
  readonly pascal?: PascalChoices;
}

/** One that the site carries may be changed by its maker, and so has a `build`. See `Suspendable`. */
export type FoundDisc = Disc & { readonly build?: string };

const BYTES = where(anything, (bytes) => bytes instanceof Uint8Array) as Schema<Uint8Array>;

const DISC = fields<Disc>({
  title: text(),
  files: listOf(fields<HostFile>({ name: text(), bytes: BYTES })),
  medium: text(),
  hasOriginals: optional(flag(), false),
  first: optional(text()),
  keys: optional(text()),
  addresses: optional(fields<Addresses>({ load: whole(), exec: whole() })),
  pascal: optional(
    fields<PascalChoices>({
      encoding: optional(text()),
      extraFiles: optional(listOf(text())),
      card: optional(where(text(), (card) => card === "cga" || card === "vga") as Schema<"cga" | "vga">),
      speed: optional(whole(1, 1_000_000)),
      parameters: optional(listOf(text())),
    }),
  ),
});

/** `disc` is missing if what is stored is damaged or from a newer version. */
export interface Kept {
  readonly id: string;
  readonly disc?: Disc;
}

export const DISCS = declareCollection<Disc>({
  name: "discs",
  database: "bedroom-arcade",
  label: "Discs",
  schema: DISC,
  migrations: [({ hasEgg, ...disc }: { hasEgg: boolean }) => ({ ...disc, hasOriginals: hasEgg })],
  survivesJson: false,
  merge: (mine) => mine,
});

const discs = DISCS.collection;

/** The name under which a disc's program keeps its saved files and its unfinished games. */
export const saveIdOf = (discId: string, disc?: Pick<Disc, "pascal">): string =>
  `${disc?.pascal ? "pascal" : "port"}:${discId}`;

/** One that the browser would not store can still be played until the page is closed. */
export async function keepDisc(id: string, disc: Disc): Promise<void> {
  if (!(await discs.get(id))) await discs.put(id, disc);
}

export const isDiscKept = (id: string): boolean => !unsavedItems.has(`${discs.name}/${id}`);

export const keptDiscs = async (): Promise<Kept[]> =>
  (await discs.list()).map((item) => ({ id: item.id, disc: "saved" in item ? item.saved : undefined }));

export async function findDisc(id: string): Promise<FoundDisc> {
  const listed = SITE?.discs.find((disc) => disc.id === id);
  if (listed) return (await import("./site-discs.ts")).fetchDisc(listed);
  const item = await discs.get(id);
  if (!item) throw new Error("That disc is not in this browser's cabinet.");
  if ("problem" in item) throw new Error("That disc's record is damaged, or is from a newer version of the arcade.");
  return item.saved;
}

/** Its unfinished games go with it. Its saved files and keys stay. */
export async function removeDisc(id: string): Promise<void> {
  const disc = await findDisc(id).catch(() => undefined);
  const runs = await suspendedRuns.list(`${saveIdOf(id, disc)}/`);
  await Promise.all([discs.remove(id), ...runs.map((run) => suspendedRuns.remove(run.id))]);
}
