import type { VNode } from "preact";
import { Modal } from "../ui/modal.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import type { PauseMenu, PauseMenuProps } from "./pause-menu.tsx";

let Fetched: typeof PauseMenu | undefined;

async function fetchMenu(): Promise<void> {
  Fetched = (await import("./pause-menu.tsx")).PauseMenu;
}

/** The pause menu's code is fetched at the first pause, so that a game starts sooner. */
export function LazyPauseMenu(props: PauseMenuProps): VNode | null {
  const { failure } = useLoaded(fetchMenu);
  if (Fetched) return <Fetched {...props} />;
  if (!failure) return null;
  return (
    <Modal label="Paused" onClose={() => props.session.resume()}>
      <p>The settings could not be loaded.</p>
      <form method="dialog">
        <button type="submit">Resume</button>
      </form>
    </Modal>
  );
}
