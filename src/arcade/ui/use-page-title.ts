import { useLayoutEffect } from "preact/hooks";

export function usePageTitle(name: string): void {
  useLayoutEffect(() => {
    const arcadeTitle = document.title;
    document.title = `${name} · ${arcadeTitle}`;
    return () => {
      document.title = arcadeTitle;
    };
  }, [name]);
}
