import { kept, type TournamentEntry } from "./store";

const MOST_KEPT = 20;
const EVENING_MS = 12 * 3600_000;
const entries = kept.tournaments;

export const refreshEntries = entries.refresh;

export function entryAt(code: string): TournamentEntry | undefined {
  return entries.value[code];
}

export function keepEntry(code: string, entry: TournamentEntry): void {
  const others = Object.entries(entries.value).filter(([other]) => other !== code);
  entries.value = Object.fromEntries([...others, [code, entry]].slice(-MOST_KEPT));
}

/** The codes of those that are worth going back to. */
export function openTournaments(): string[] {
  return Object.keys(entries.value).filter((code) => entries.value[code].seen > Date.now() - EVENING_MS);
}
