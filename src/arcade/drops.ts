// A file that is dropped on any page is opened. Left alone, the browser would show it in place of the arcade.

const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes("Files") ?? false;

export function listenForDrops(onFailure: (problem: string) => void, signal: AbortSignal): void {
  const showTarget = (isShown: boolean): boolean => document.body.classList.toggle("dragging", isShown);

  function hover(event: DragEvent): void {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(true);
  }

  function take(event: DragEvent): void {
    showTarget(false);
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    // The items are gone once this has returned.
    const dropped = [...(event.dataTransfer?.items ?? [])].flatMap(
      (item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [],
    );
    import("./open-dropped.ts")
      .then(({ openDropped }) => openDropped(dropped))
      .catch((error: Error) => onFailure(error.message));
  }

  addEventListener("dragover", hover, { signal });
  addEventListener("dragleave", () => showTarget(false), { signal });
  addEventListener("drop", take, { signal });
}
