import type { VNode } from "preact";
import { useLoaded } from "../../ui/use-loaded.ts";
import type { ArcadeLive } from "../live.ts";

interface RaceOfferProps {
  readonly as: "RaceButtons" | "RaceBar";
  readonly live: ArcadeLive;
  onRestart(): void;
}

/** Fetches the buttons when they are first shown, so that a first visit does not carry them. */
export function RaceOffer({ as, ...props }: RaceOfferProps): VNode | null {
  const Offer = useLoaded(() => import("./race-buttons.tsx")).loaded?.[as];
  return Offer ? <Offer {...props} /> : null;
}
