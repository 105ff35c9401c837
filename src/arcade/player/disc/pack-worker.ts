// Packing a long tape takes a second or two, and the game goes on meanwhile.
import { packPort } from "../../../packer/port-page.ts";

self.onmessage = ({ data }: MessageEvent<Parameters<typeof packPort>>) => {
  postMessage(packPort(...data));
};
