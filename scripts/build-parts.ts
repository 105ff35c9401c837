// Builds the entries of src/standalone, after the site. They go into it, for the cabinet and the commands alike.
import { mkdir, writeFile } from "node:fs/promises";
import { CATALOGUE } from "../src/arcade/catalogue.ts";
import { packPage } from "../src/packer/page.ts";
import { buildOffline } from "./build-offline.ts";
import { minifiedScript } from "./minify.ts";
import { portRuntime } from "./port-runtime.ts";

for (const folder of ["pages", "parts"]) await mkdir(`dist/site/${folder}`, { recursive: true });

const stages = await Promise.all(["inflate", "unpack"].map((name) => minifiedScript(`src/standalone/${name}.ts`)));
const unpacker = stages.join("\n");
await writeFile("dist/site/parts/unpack.js", unpacker);
await writeFile("dist/site/parts/port.js", await portRuntime());

for (const { id, name } of CATALOGUE) {
  const script = await minifiedScript(`src/standalone/${id}.ts`);
  await writeFile(`dist/site/pages/${id}.html`, packPage({ title: name, script }, unpacker));
}

await buildOffline("dist/site");
