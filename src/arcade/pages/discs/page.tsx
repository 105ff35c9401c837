import type { VNode } from "preact";
import { DiscPlayer } from "../../player/disc/disc-player.tsx";
import { PortPage } from "./open-disc.tsx";
import "./page.css";

/** `path` is the id of a kept disc, if there is one. */
export default function Port({ path }: { path: string }): VNode {
  return path ? <DiscPlayer key={path} id={path} /> : <PortPage />;
}
