import { isOutOfDate } from "../../offline.ts";

async function fetchPart(file: string): Promise<Response> {
  if (isOutOfDate()) throw new Error("The arcade has been updated. Reload the page first.");
  const response = await fetch(`parts/${file}`);
  if (!response.ok) throw new Error("Part of the porter could not be loaded. Reload the page.");
  return response;
}

/** The page of a ported program. `runtimeName` is that of a part in scripts/build-parts.ts. */
export async function packInWorker(runtimeName: string, title: string, value: unknown): Promise<Blob> {
  const [packed, script] = await Promise.all([`${runtimeName}.bin`, "unpack.js"].map(fetchPart));
  const parts = { runtime: new Uint8Array(await packed.arrayBuffer()), unpacker: await script.text() };
  const worker = new Worker(new URL("./pack-worker.ts", import.meta.url), { type: "module" });
  worker.postMessage([title, value, parts]);
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(new Blob([data], { type: "text/html" }));
    worker.onerror = () => reject(new Error("The page could not be packed. Reload, and try again."));
  }).finally(() => worker.terminate());
}
