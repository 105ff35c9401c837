import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { attract } from "../../browser/index.ts";
import { readKeyLayout, US_LAYOUT } from "../../browser/key-names.ts";
import { viewFor } from "../../browser/settings.ts";
import type { View } from "../../core/index.ts";
import { Controls } from "../controls.tsx";
import { PixelText } from "../pixel-text.tsx";
import { settings } from "../settings.ts";
import type { Title } from "../title.ts";
import { useLoaded } from "../use-loaded.ts";

const comesIntoSight = (element: Element): Promise<void> =>
  new Promise((resolve) => {
    const sight = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      sight.disconnect();
      resolve();
    });
    sight.observe(element);
  });

/** One game on the shelf: a television on which it is playing, and its cassette's inlay. */
export function Card({ title, children }: { title: Title; children?: ComponentChildren }): VNode {
  const [layout, setLayout] = useState(US_LAYOUT);
  const [view, setView] = useState<View>();
  const tube = useRef<HTMLDivElement>(null);
  // A picture that nobody scrolls to is never fetched.
  const { loaded: attraction, failure } = useLoaded(() =>
    comesIntoSight(tube.current as Element).then(title.loadAttraction),
  );
  const address = `#/${title.id}`;

  useEffect(() => {
    readKeyLayout().then(setLayout);
  }, []);

  useEffect(() => {
    if (!attraction || !tube.current) return undefined;
    const { demo, createMonitor } = attraction;
    const current = viewFor(demo.game, settings.read(), layout);
    setView(current);
    return attract(demo, tube.current, current, createMonitor);
  }, [attraction, layout]);

  return (
    <article class={`card ${title.machine}`}>
      <a class="television" href={address} tabIndex={-1}>
        <span class="unseen">{title.name}, playing by itself</span>
        <div class="glass">
          <div class="tube" ref={tube} />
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
        {view && <Controls title={title} keyNames={view.keyNames} />}
        <a class="download" href={`pages/${title.id}.html`} download={`${title.name}.html`}>
          Download it as one page, to play offline
        </a>
        {failure && <p class="notice">{failure}</p>}
      </div>
    </article>
  );
}
