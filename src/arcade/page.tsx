import type { ComponentChildren, VNode } from "preact";
import { PixelText } from "./pixel-text.tsx";
import { usePageTitle } from "./use-page-title.ts";

interface PageProps {
  readonly name: string;
  readonly lead: string;
  readonly problems: readonly string[];
  readonly children: ComponentChildren;
}

/** A page that is neither the cabinet nor a game. */
export function Page({ name, lead, problems, children }: PageProps): VNode {
  usePageTitle(name);
  return (
    <div class="cabinet sheet" data-pad="menu">
      <header>
        <a class="button" href="#/" data-back>
          ‹ Arcade
        </a>
        <h1>
          <PixelText text={name.toUpperCase()} />
        </h1>
        <p>{lead}</p>
      </header>
      <main>
        {problems.map((problem) => (
          <p key={problem} class="notice" role="alert">
            {problem}
          </p>
        ))}
        {children}
      </main>
    </div>
  );
}
