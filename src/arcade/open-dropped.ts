// Sends dropped files to the page that opens their kind.
import { zipSync } from "fflate";
import { type FileKind, kindOfFile, TELLING_BYTES } from "../games/kit/file-kind.ts";
import { handOver, type Opener } from "./ui/use-dropped.ts";

const OPENERS: Readonly<Record<Exclude<FileKind, "picture">, Opener>> = {
  level: "editor",
  sheet: "editor",
  replay: "replays",
  save: "saves",
  program: "port",
};

const MOST_FILES = 2000;

async function* entriesIn(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> => new Promise((done, fail) => reader.readEntries(done, fail));
  for (let batch = await nextBatch(); batch.length; batch = await nextBatch()) yield* batch;
}

/** Each is named by its path, as in a zip. Hidden files and folders are the operating system's, or a tool's. */
async function addFiles(files: File[], entry: FileSystemEntry): Promise<void> {
  if (entry.isDirectory) {
    for await (const inner of entriesIn(entry as FileSystemDirectoryEntry)) {
      if (!inner.name.startsWith(".")) await addFiles(files, inner);
    }
    return;
  }
  if (files.length === MOST_FILES) throw new Error(`That is over the limit of ${MOST_FILES} files.`);
  const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
  files.push(new File([file], entry.fullPath.slice(1)));
}

const kindOf = async (file: File): Promise<FileKind | undefined> =>
  kindOfFile(await file.slice(0, TELLING_BYTES).text(), file.name);

/** The porter takes files of any name and in any mixture, and says best what is wrong with those it cannot use. */
async function openerOf(files: readonly File[]): Promise<Opener> {
  const [{ name }] = files;
  if (files.length === 1 && /\.scr$/i.test(name)) return "lab/spectrum";
  const kinds = await Promise.all(files.map(kindOf));
  const openers = new Set(kinds.flatMap((kind) => (kind && kind !== "picture" ? OPENERS[kind] : [])));
  if (kinds.every((kind) => kind === "picture")) throw new Error(`${name} is a picture, which the arcade cannot open.`);
  const [opener = "port"] = openers;
  return openers.size === 1 ? opener : "port";
}

/** Safari unzips what it downloads, so a save file may come as a folder. */
async function zipped(files: readonly File[]): Promise<File> {
  const read = files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]);
  return new File([zipSync(Object.fromEntries(await Promise.all(read)), { level: 0 })], "That folder");
}

function openAt(opener: Opener, files: File[]): void {
  location.hash = `#/${opener}`;
  handOver(opener, files);
}

/** Throws an error whose message is for the player. */
export async function openDropped(dropped: readonly (FileSystemEntry | File)[]): Promise<void> {
  const files: File[] = [];
  for (const one of dropped) {
    if (one instanceof File) files.push(one);
    else await addFiles(files, one);
  }
  if (!files.length) throw new Error("There are no files in that folder.");
  if (files.some(({ name }) => name.endsWith("/saves.json"))) return openAt("saves", [await zipped(files)]);
  openAt(await openerOf(files), files);
}
