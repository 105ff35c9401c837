import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { attract } from "../../browser/index.ts";
import { nameKeys, readKeyLayout, US_LAYOUT } from "../../browser/key-names.ts";
import { keysFor, viewFor } from "../../browser/settings.ts";
import { Controls } from "../controls.tsx";
import { whenOffline } from "../offline.ts";
import { PixelText } from "../pixel-text.tsx";
import { settings } from "../settings.ts";
import type { Title } from "../title.ts";
import { useLoaded } from "../use-loaded.ts";

/**
 * All the demos would double what a first visit fetches. So each waits until it is in the offline copy, which costs
 * nothing more, or until the player shows an interest in it.
 */
const isWanted = (card: Element): Promise<unknown> =>
  new Promise((resolve) => {
    for (const type of ["pointerenter", "focusin"]) card.addEventListener(type, resolve);
    whenOffline(resolve);
  });

/** One game on the shelf: a television on which it is playing, and its cassette's inlay. */
export function Card({ title, children }: { title: Title; children?: ComponentChildren }): VNode {
  const [layout, setLayout] = useState(US_LAYOUT);
  const tube = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLElement>(null);
  const { loaded: attraction, failure } = useLoaded(() => isWanted(card.current as Element).then(title.loadAttraction));
  const address = `#/${title.id}`;

  useEffect(() => {
    readKeyLayout().then(setLayout);
  }, []);

  useEffect(() => {
    if (!attraction || !tube.current) return undefined;
    const { demo, createMonitor } = attraction;
    return attract(demo, tube.current, viewFor(demo.game, settings.read(), layout), createMonitor);
  }, [attraction, layout]);

  return (
    <article ref={card} class={`card ${title.machine}`}>
      <a class="television" href={address} tabIndex={-1}>
        <span class="unseen">{title.name}, playing by itself</span>
        <div class="glass">
          <div class="tube" ref={tube}>
            <img src={`stills/${title.id}.webp`} alt="" loading="lazy" />
          </div>
        </div>
        <div class="fascia" />
      </a>
      <div class="inlay">
        <p class="origin">{title.origin}</p>
        <h2>
          <PixelText text={title.name} />
        </h2>
        <p class="story">
          <span>{title.story[0]}</span> <span>{title.story[1]}</span>
        </p>
        <a class="button primary" href={address} aria-label={`Play ${title.name}`}>
          Play
        </a>
        {children}
        <Controls title={title} keyNames={nameKeys(keysFor(title, settings.read()), layout)} />
        <a class="download" href={`pages/${title.id}.html`} download={`${title.name}.html`}>
          Download it as one page, to play offline
        </a>
        {failure && <p class="notice">{failure}</p>}
      </div>
    </article>
  );
}
