import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../../client/api";
import { playedGames } from "../../../device/games";
import { climbed } from "../../../device/progress";
import { navigate } from "../../../router";
import type { LadderRung } from "../../../types";
import { begin, resume } from "../begin";

export type Rung = LadderRung;

const known = signal<Rung[] | null>(null);
/** A rung that was begun without a look at its description, which its table then shows. */
export const unintroduced = signal<string | null>(null);

async function loadRungs(): Promise<Rung[]> {
  known.value ??= (await api("GET /ladder")).rungs;
  return known.value;
}

export function useRungs(): { rungs: Rung[] | null; failure: unknown } {
  const [failure, setFailure] = useState<unknown>(null);
  useEffect(() => void loadRungs().catch(setFailure), []);
  return { rungs: known.value, failure };
}

export function nextRung(rungs: Rung[]): Rung | undefined {
  return rungs.find(({ id }) => !climbed.value[id]);
}

export function triesAt(rung: string): number {
  return playedGames.value.filter((game) => game.rung === rung && game.result !== "playing").length;
}

export async function playRung(rung: string): Promise<void> {
  if (!resume(rung)) await begin({ rung });
}

export async function playNextRung(): Promise<void> {
  const next = nextRung(await loadRungs());
  if (!next) return navigate("/solo/ladder");
  if (!playedGames.value.some((game) => game.rung === next.id)) unintroduced.value = next.id;
  await playRung(next.id);
}
