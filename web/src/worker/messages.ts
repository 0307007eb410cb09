/** What the static site's page and its worker say to each other. Routes, answers and frames are docs/api.md's. */

export type ToWorker =
  /** Once. `runtime` is the absolute URL of the runtime's folder; `scope`, the site's path, names its storage. */
  | { kind: "start"; runtime: string; scope: string; touchPoints: number }
  /** The table's guests can't be heard, so its clocks stop for a moment. It is repeated while that lasts. */
  | { kind: "cut_off"; code: string }
  | Call;

export type Call =
  /** `route` is what follows `/api`. A `guest` came through the relay, and limits count by that key. */
  | {
      kind: "request";
      id: number;
      method: string;
      route: string;
      token?: string;
      language: string;
      body?: string | ArrayBuffer;
      guest?: string;
    }
  /** The page numbers its sockets, and may send on one at once. Refusals are worded in English by default. */
  | { kind: "open"; socket: number; code: string; language?: string; guest?: string }
  | { kind: "send"; socket: number; text: string }
  /** Not answered with `closed`. */
  | { kind: "close"; socket: number };

export type FromWorker =
  /** Of the download and the start, from 0 to 1. */
  | { kind: "progress"; share: number }
  /** What was sent before this has waited, and is now served in order. */
  | { kind: "ready" }
  /** The worker is of no more use: end it, and start another to try again. */
  | { kind: "failed"; cause: string }
  /** Games go on in memory, and may be lost with the tab. Null once storage works again. */
  | { kind: "storage"; problem: "full" | "blocked" | null }
  | Reply;

export type Reply =
  /** `body` is JSON text, and empty with status 204. */
  | { kind: "answer"; id: number; status: number; body: string }
  | { kind: "frame"; socket: number; text: string }
  /** After code 4000, don't reconnect. */
  | { kind: "closed"; socket: number; code: number };
