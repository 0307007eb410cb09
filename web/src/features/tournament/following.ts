/** Keeps a tournament up to date, by asking again. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type AnswerTo, api, attempt, isRefusal, type Options, type Route } from "../../client/api";
import { identity } from "../../client/tables";
import { keepSeat } from "../../device/seats";
import { entryAt, keepEntry, refreshEntries } from "../../device/tournaments";
import type { TournamentView } from "../../types";

type TournamentRoute = Extract<Route, `${string} /tournaments/{code}${string}`>;

const POLL_MS = 2000;
const SEEN_EVERY_MS = 60_000;
/** Lines and tables, for a phone that hasn't asked for all of them. */
const TOP = 12;

export class Following {
  readonly tournament = signal<TournamentView | null>(null);
  /** Why the latest look failed, if it did. */
  readonly failure = signal<unknown>(null);
  /** When the break ends, on the scale of `performance.now()`. */
  breakEnds = 0;

  private timer = 0;
  private asked = 0;
  private whole: boolean;

  constructor(
    readonly code: string,
    private readonly watchOnly: boolean,
  ) {
    this.whole = watchOnly;
  }

  request<R extends TournamentRoute>(route: R, options: Options<R> = {}): Promise<AnswerTo<R>> {
    const token = this.watchOnly ? undefined : entryAt(this.code)?.token;
    return api(route, { ...options, at: { ...options.at, code: this.code }, token });
  }

  async act(route: TournamentRoute, at?: Record<string, number>): Promise<void> {
    await attempt(this.request(route, { at }));
    await this.look();
  }

  async enter(): Promise<void> {
    refreshEntries(); // another tab may have entered
    const entered = await attempt(this.request("POST /tournaments/{code}/entrants", { body: identity() }));
    if (entered?.token) keepEntry(this.code, { token: entered.token, seen: Date.now() });
    await this.look();
  }

  showAll(): Promise<void> {
    this.whole = true;
    return this.look();
  }

  readonly look = async (): Promise<void> => {
    this.stop();
    const number = this.asked;
    this.timer = window.setTimeout(this.look, 5 * POLL_MS); // for a request that is never answered
    const isOrganiser = this.tournament.value?.organising;
    try {
      const query = { top: this.whole || isOrganiser ? undefined : TOP };
      const tournament = await this.request("GET /tournaments/{code}", { query });
      if (number === this.asked) this.take(tournament);
    } catch (failure) {
      if (number === this.asked) this.failure.value = failure;
    }
    if (number !== this.asked) return;
    this.stop();
    const isFinal =
      this.tournament.value?.status === "over" || isRefusal(this.failure.value, "unknown_tournament");
    if (!isFinal) this.timer = window.setTimeout(this.look, POLL_MS);
  };

  stop(): void {
    clearTimeout(this.timer);
    this.asked++;
  }

  private take(tournament: TournamentView): void {
    const { status, you, organising, your_table: table, starts_in } = tournament;
    const entry = this.watchOnly ? undefined : entryAt(this.code);
    if (entry) {
      // Once only, or a seat that was given up would be taken again.
      const isNewTable = table !== null && table !== entry.table;
      if (isNewTable) keepSeat(table, entry.token, "online");
      const seen = status !== "over" && (you !== null || organising) ? Date.now() : 0;
      if (isNewTable || Math.abs(seen - entry.seen) > SEEN_EVERY_MS)
        keepEntry(this.code, { ...entry, seen, table: table ?? entry.table });
    }
    this.breakEnds = performance.now() + (starts_in ?? 0) * 1000;
    this.failure.value = null;
    this.tournament.value = tournament;
  }
}

export function useFollowing(code: string, watchOnly = false): Following {
  const [following] = useState(() => new Following(code, watchOnly));
  useEffect(() => {
    following.look();
    document.addEventListener("visibilitychange", following.look);
    return () => {
      following.stop();
      document.removeEventListener("visibilitychange", following.look);
    };
  }, [following]);
  return following;
}

export interface AtTournament {
  following: Following;
  tournament: TournamentView;
}
