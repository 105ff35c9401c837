import type { VNode } from "preact";
import { DiscPlayer } from "./disc-player.tsx";
import { PortPage } from "./port-page.tsx";
import "./page.css";

/** `path` is the id of a kept disc, if there is one. */
export default function Port({ path }: { path: string }): VNode {
  return path ? <DiscPlayer key={path} id={path} /> : <PortPage />;
}
