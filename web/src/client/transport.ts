import type { ReadonlySignal } from "@preact/signals";
import type { Ability } from "../types";

export interface Question {
  method: string;
  /** What follows `/api`. */
  route: string;
  token?: string;
  language: string;
  /** JSON text, or a file as it is. */
  body?: string | Blob;
  /** Nobody is waiting for the answer. */
  background?: boolean;
  /** The key of the friend who asked through the relay. */
  guest?: string;
}

export interface Answer {
  status: number;
  body: string;
}

/** The codes with which a socket is closed: to be opened again, or for good. */
export const COME_BACK = 1012;
export const SHUT_OUT = 4000;

export interface SocketEvents {
  onOpen(): void;
  onFrame(text: string): void;
  onClose(code: number): void;
}

export interface Socket {
  send(text: string): void;
  /** No event follows. */
  close(): void;
}

export type Readiness =
  | { state: "ready" }
  | { state: "loading"; share: number; awaited: boolean }
  | { state: "failed"; cause: string };

/** Beside the routes that it has: others hear talk, a second party deals, a code leads to a table, and new tables can invite. */
export type HostAbility = Ability | "carry_talk" | "prove_the_deal" | "take_codes" | "open_to_friends";

/** How a table is reached through the relay. `cut_off` is its host's trouble, and those after it are a guest's. */
export type Contact =
  "good" | "connecting" | "cut_off" | "no_relay" | "host_away" | "other_version" | "bad_link" | "insecure";

/** The way to a host's tables, whether a server or this device runs them. Both speak docs/api.md. */
export interface Transport {
  can(ability: HostAbility): boolean;
  /** The words for waiting on it, and the prefix of any refusals that it words in its own way. */
  readonly words: { waiting: string; refusals: string };
  /** Whether a socket may die without a word. */
  readonly dropsSockets: boolean;
  readonly contact: ReadonlySignal<Contact>;
  readonly readiness: ReadonlySignal<Readiness>;
  /** Why games aren't being saved, if they aren't. */
  readonly saving: ReadonlySignal<"full" | "blocked" | null>;
  request(question: Question): Promise<Answer>;
  open(code: string, events: SocketEvents, guest?: string): Socket;
  /** Whether a socket is worth trying. */
  answers(withinMs: number): Promise<boolean>;
  /** It may soon be needed. */
  wake(): void;
  /** The way back from "loading": what was tapped is refused as `cancelled`. */
  stopWaiting(): void;
  /** The way on from "failed". */
  retry(): void;
}
