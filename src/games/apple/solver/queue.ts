export interface Queue<Item> {
  add(item: Item, rank: number): void;
  /** Takes out the newest of those with the lowest rank. */
  take(): { readonly item: Item; readonly rank: number } | undefined;
}

/** Ranks are whole numbers from 0, and small enough for each to have its own list. */
export function createQueue<Item>(): Queue<Item> {
  const lists: Item[][] = [];
  let lowest = 0;
  return {
    add(item, rank) {
      lists[rank] ??= [];
      lists[rank].push(item);
      lowest = Math.min(lowest, rank);
    },
    take() {
      for (; lowest < lists.length; lowest++) {
        const item = lists[lowest]?.pop();
        if (item) return { item, rank: lowest };
      }
      return undefined;
    },
  };
}
