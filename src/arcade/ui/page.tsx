import type { ComponentChildren, VNode } from "preact";
import { PixelText } from "./pixel-text.tsx";
import { Problem } from "./problem.tsx";
import { usePageTitle } from "./use-page-title.ts";
import "./page.css";

interface PageProps {
  readonly name: string;
  readonly lead: string;
  readonly problems?: readonly (string | undefined)[];
  readonly children?: ComponentChildren;
}

/** Names the page, on it and in the browser's tab, and gives the way back. */
export function PageHeader({ name, children }: Pick<PageProps, "name" | "children">): VNode {
  usePageTitle(name);
  return (
    <header>
      <a class="button" href="#/" data-back>
        ‹ Arcade
      </a>
      <h1>
        <PixelText text={name.toUpperCase()} />
      </h1>
      {children}
    </header>
  );
}

/** A page that is neither the cabinet nor a game. */
export function Page({ name, lead, problems = [], children }: PageProps): VNode {
  return (
    <div class="cabinet sheet" data-pad="menu">
      <PageHeader name={name}>
        <p>{lead}</p>
      </PageHeader>
      <main>
        {problems.filter(Boolean).map((problem) => (
          <Problem key={problem} text={problem} />
        ))}
        {children}
      </main>
    </div>
  );
}
