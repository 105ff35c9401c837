// How a store is declared. One declaration, named in registry.ts, gets it listed, exported and imported.
import { type Collection, openCollection } from "../../browser/storage/collection.ts";
import { openStore, type Store } from "../../browser/storage/store.ts";
import type { SaveFormat } from "../../core/index.ts";
import type { Merge } from "../../core/merge.ts";
import type { Reader } from "../../core/save.ts";
import { parserOf, type Schema } from "../../core/schema.ts";

interface Declaration<Value> {
  readonly name: string;
  /** As a player would know it, in the plural. */
  readonly label: string;
  /**
   * Of the latest version. A field that is only added needs no more than a default here. It is valibot's `parser`, unless
   * a first visit loads the store, in which case there is room only for `core/schema.ts`.
   */
  readonly schema: Schema<Value>;
  /** The first brings data of version 1 to version 2, and so on. What the last gives is checked by the schema. */
  readonly migrations?: readonly ((old: never) => unknown)[];
  readonly merge: Merge<Value>;
}

/** Something small, in local storage. There may also be one for each disc, under its name, a colon and the disc's id. */
export interface StoreKind<Value = unknown> extends Pick<Declaration<Value>, "name" | "label" | "merge"> {
  readonly format: Reader<Value>;
}

interface DeclaredStore<Value, Event> extends StoreKind<Value> {
  readonly format: SaveFormat<Value, Event>;
  open(report: (problem: string) => void, discId?: string): Store<Value, Event>;
}

/** Many large things, in a database. `merge` is for two with one id. */
export interface CollectionKind<Value = unknown> extends Pick<Declaration<Value>, "label" | "merge"> {
  readonly collection: Collection<Value>;
  /** What to keep of one that a save file brings. */
  asImported?(value: Value): Value;
}

export function readerOf<Value>({
  schema,
  migrations = [],
}: Pick<Declaration<Value>, "schema" | "migrations">): Reader<Value> {
  return {
    version: migrations.length + 1,
    parse(data, version) {
      const migrated = (old: unknown): unknown =>
        migrations.slice(version - 1).reduce((older, migrate) => migrate(older as never), old);
      return parserOf((old) => schema(migrated(old)))(data);
    },
  };
}

export function declareStore<Value, Event>(
  declaration: Declaration<Value> & Pick<SaveFormat<Value, Event>, "fresh" | "record">,
): DeclaredStore<Value, Event> {
  const { name, label, merge, fresh, record } = declaration;
  const format = { ...readerOf(declaration), fresh, record };
  return {
    name,
    label,
    merge,
    format,
    open: (report, discId) => openStore(discId ? `${name}:${discId}` : name, label.toLowerCase(), format, report),
  };
}

export function declareCollection<Value>(
  declaration: Declaration<Value> &
    Pick<CollectionKind<Value>, "asImported"> & { readonly survivesJson: boolean; readonly database?: string },
): CollectionKind<Value> {
  const { name, label, merge, asImported, survivesJson, database } = declaration;
  const format = { ...readerOf(declaration), survivesJson: () => survivesJson };
  return { label, merge, asImported, collection: openCollection(name, format, database) };
}
