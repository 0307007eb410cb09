/** The static site's tables and games, as `gatitos.hosts.browser.browser.DeviceStorage` describes them. */
import { type IDBPDatabase, openDB } from "idb";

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

async function openDatabase(name: string): Promise<IDBPDatabase> {
  const opening = openDB(name, 1, {
    upgrade: (database) => void database.createObjectStore(ENTRIES),
    blocking: () => void opening.then((database) => database.close()),
  });
  const silence = new Promise<never>((_, reject) => setTimeout(reject, OPEN_MS, new Error("no answer")));
  return Promise.race([opening, silence]);
}

export function databaseOf(scope: string): string {
  return `gatitos ${scope}`;
}

export type Contents = Record<string, Pick<Entry, "text" | "version">>;

export async function readEverything(name: string): Promise<Contents> {
  const { store } = (await openDatabase(name)).transaction(ENTRIES);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return Object.fromEntries(keys.map((key, place) => [key, values[place]]));
}

/** All or none. What is there already stays as it is. */
export async function addMissing(name: string, contents: Contents): Promise<void> {
  const { store, done } = (await openDatabase(name)).transaction(ENTRIES, "readwrite");
  const known = new Set(await store.getAllKeys());
  const missing = Object.entries(contents).filter(([key]) => !known.has(key));
  await Promise.all([...missing.map(([key, entry]) => store.put(entry, key)), done]);
}

export class DeviceStorage {
  private database?: Promise<IDBPDatabase>;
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
    const entry: Entry | undefined = await this.use((database) => database.get(ENTRIES, key));
    return entry?.text ?? "";
  }

  async write(json: string): Promise<Outcome> {
    try {
      const outcome = await this.use((database) => writeAll(database, JSON.parse(json)));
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

  private async use<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    try {
      this.database ??= this.open();
      const opening = this.database;
      const database = await opening;
      try {
        return await work(database);
      } catch (failure) {
        if (isFull(failure)) throw failure;
        // The browser may have closed it or lost it, as Safari does to a tab that sleeps.
        database.close();
        if (this.database === opening) this.database = this.open();
        return await work(await this.database);
      }
    } catch (failure) {
      this.report(isFull(failure) ? "full" : "blocked");
      throw failure;
    }
  }

  /** WebKit fails an open now and then. After two, work fails at once, and holds up no move, until one succeeds. */
  private open(): Promise<IDBPDatabase> {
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
async function writeAll(database: IDBPDatabase, entries: Entry[]): Promise<Outcome> {
  const transaction = database.transaction(ENTRIES, "readwrite");
  const { store, done } = transaction;
  done.catch(() => {}); // a failure is heard where it is awaited
  const there: (Entry | undefined)[] = await Promise.all(entries.map(({ key }) => store.get(key)));
  if (
    entries.some(
      ({ replaces }, place) => replaces !== null && there[place] && there[place].version !== replaces,
    )
  )
    return "stale";
  try {
    await Promise.all([...entries.map(({ key, text, version }) => store.put({ text, version }, key)), done]);
  } catch (failure) {
    // A write that throws at once leaves the transaction alive, and half of the entries would be stored.
    if (!transaction.error) transaction.abort();
    throw failure;
  }
  return "stored";
}
