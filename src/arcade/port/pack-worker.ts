// Packing takes seconds, and the game goes on meanwhile.
import { type PortPageParts, packPort } from "../../packer/port-page.ts";
import type { Program } from "../../porter/index.ts";

self.onmessage = ({ data: [program, parts] }: MessageEvent<[Program, PortPageParts]>) => {
  postMessage(packPort(program, parts));
};
