/** IndexedDB, as `gatitos.hosts.browser.browser.Shelf` describes it. */

interface Entry {
  key: string;
  text: string;
  version: number;
  replaces: number | null;
}

type Problem = "full" | "blocked" | null;
type Outcome = "stored" | "stale" | "failed";

const ENTRIES = "entries";
const OPEN_MS = 5000; // some browsers never answer
const REOPEN_MS = 1000;

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase(name: string): Promise<IDBDatabase> {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(ENTRIES);
  const silence = new Promise<never>((_, reject) => setTimeout(reject, OPEN_MS, new Error("no answer")));
  const database = await Promise.race([result(request), silence]);
  database.onversionchange = () => database.close();
  return database;
}

export function databaseOf(scope: string): string {
  return `gatitos ${scope}`;
}

export type Contents = Record<string, Pick<Entry, "text" | "version">>;

export async function readEverything(name: string): Promise<Contents> {
  const store = (await openDatabase(name)).transaction(ENTRIES).objectStore(ENTRIES);
  const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  return Object.fromEntries(keys.map((key, place) => [key, values[place]]));
}

/** All or none. What is there already stays as it is. */
export async function addMissing(name: string, contents: Contents): Promise<void> {
  const store = (await openDatabase(name)).transaction(ENTRIES, "readwrite").objectStore(ENTRIES);
  const known = new Set(await result(store.getAllKeys()));
  const missing = Object.entries(contents).filter(([key]) => !known.has(key));
  await writeAll(
    store,
    missing.map(([key, entry]) => ({ ...entry, key, replaces: null })),
  );
}

export class Shelf {
  private database?: Promise<IDBDatabase>;
  private readonly tabs: BroadcastChannel | undefined;
  private told: Problem = null;

  constructor(
    private readonly name: string,
    private readonly tell: (problem: Problem) => void,
  ) {
    try {
      this.tabs = new BroadcastChannel(`${name} tables`);
    } catch {
      // Blocked along with storage, so there is nothing to share.
    }
  }

  /** Rejects if it can't tell what is there. */
  async read(key: string): Promise<string> {
    const entry: Entry | undefined = await this.use("readonly", (store) => result(store.get(key)));
    return entry?.text ?? "";
  }

  async write(json: string): Promise<Outcome> {
    try {
      const outcome = await this.use("readwrite", (store) => writeAll(store, JSON.parse(json)));
      if (outcome === "stored" && this.told === "blocked") this.report(null);
      return outcome;
    } catch {
      return "failed";
    }
  }

  signal(text: string): void {
    this.tabs?.postMessage(text);
  }

  listen(hear: (text: string) => void): void {
    this.tabs?.addEventListener("message", (event) => hear(event.data));
  }

  private async use<T>(mode: IDBTransactionMode, work: (store: IDBObjectStore) => Promise<T>): Promise<T> {
    const on = (database: IDBDatabase) => work(database.transaction(ENTRIES, mode).objectStore(ENTRIES));
    try {
      this.database ??= this.open();
      const opening = this.database;
      const database = await opening;
      try {
        return await on(database);
      } catch (failure) {
        if (isFull(failure)) throw failure;
        // The browser may have closed it or lost it, as Safari does to a tab that sleeps.
        database.close();
        if (this.database === opening) this.database = this.open();
        return await on(await this.database);
      }
    } catch (failure) {
      this.report(isFull(failure) ? "full" : "blocked");
      throw failure;
    }
  }

  /** WebKit fails an open now and then. After two, work fails at once, and holds up no move, until one succeeds. */
  private open(): Promise<IDBDatabase> {
    const opening = openDatabase(this.name).catch(() => openDatabase(this.name));
    opening.catch(() => this.reopenLater());
    return opening;
  }

  private reopenLater(): void {
    setTimeout(async () => {
      try {
        this.database = Promise.resolve(await openDatabase(this.name));
        this.report(null);
      } catch {
        this.reopenLater();
      }
    }, REOPEN_MS);
  }

  private report(problem: Problem): void {
    if (problem !== this.told) this.tell(problem);
    this.told = problem;
  }
}

function isFull(failure: unknown): boolean {
  return (failure as Error)?.name === "QuotaExceededError";
}

/** The check and the writes are one transaction, so of two tabs only one succeeds. */
function writeAll(store: IDBObjectStore, entries: Entry[]): Promise<Outcome> {
  const { transaction } = store;
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve("stored");
    transaction.onabort = () => reject(transaction.error);
    for (const { key, text, version, replaces } of entries) {
      const reading = store.get(key);
      reading.onsuccess = () => {
        try {
          if (replaces === null || !reading.result || reading.result.version === replaces) {
            store.put({ text, version }, key);
            return;
          }
          resolve("stale");
        } catch (failure) {
          reject(failure);
        }
        transaction.abort();
      };
    }
  });
}
