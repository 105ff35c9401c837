// All that a tab of the arcade does with storage. `support.ts` bundles it, and gives each tab a copy of its own.

export { ACHIEVEMENTS } from "../../src/arcade/storage/achievement-store.ts";
export { idFor } from "../../src/arcade/storage/disc-ids.ts";
export { findDisc, keepDisc, keptDiscs } from "../../src/arcade/storage/disc-store.ts";
export { DRAFTS } from "../../src/arcade/storage/draft-store.ts";
export { planImport } from "../../src/arcade/storage/import.ts";
export { KEY_CHOICES } from "../../src/arcade/storage/key-choices.ts";
export { LEVELS } from "../../src/arcade/storage/level-store.ts";
export { localStores } from "../../src/arcade/storage/local-stores.ts";
export { moveOldStores } from "../../src/arcade/storage/old-stores.ts";
export { hasUnsaved } from "../../src/arcade/storage/persistence.ts";
export { COLLECTIONS, STORES, SUSPENDED } from "../../src/arcade/storage/registry.ts";
export { REPLAYS, readLibrary, saveReplay } from "../../src/arcade/storage/replay-store.ts";
export { exportSaves, outOfReach, readSaveFile, replacedByOldImport } from "../../src/arcade/storage/save-file.ts";
export { SETTINGS } from "../../src/browser/storage/settings.ts";
export { openStore } from "../../src/browser/storage/store.ts";
export { openSuspension } from "../../src/browser/storage/suspension.ts";
export { SAVED_FILES } from "../../src/porter/bbc/saves.ts";
