import { useEffect } from "preact/hooks";
import { api } from "../../client/api";
import { deckKey } from "../../device/decks";
import type { Deck, DeckTrial } from "../../types";
import { useKeyedState } from "../../ui/hooks";

const ENOUGH_GAMES = 2000;
/** Someone who is still tapping doesn't want the deck as it was a moment ago tried. */
const PAUSE_MS = 300;

const known = new Map<string, DeckTrial[]>();

function sum(batches: DeckTrial[]): DeckTrial | undefined {
  const total = (key: keyof DeckTrial) => batches.reduce((sum, batch) => sum + batch[key], 0);
  if (batches.length === 0) return undefined;
  return {
    games: total("games"),
    starter_wins: total("starter_wins"),
    turns: total("turns"),
    seconds: total("seconds"),
  };
}

/** Games among bots, a batch at a time, so that a slow device shows a rough figure first. */
export function useTrial(rules: Deck | undefined, players: number, mostBatches: number) {
  const key = rules && `${players} ${deckKey(rules)}`;
  const [trial, setTrial] = useKeyedState(key, sum(known.get(key ?? "") ?? []));
  useEffect(() => {
    if (!key) return;
    let wanted = true;
    async function play(key: string) {
      let batches = known.get(key) ?? [];
      while (wanted && batches.length < mostBatches && (sum(batches)?.games ?? 0) < ENOUGH_GAMES) {
        const body = { rules, players, seed: batches.length };
        batches = [...batches, await api("POST /decks/trial", { body, background: true })];
        known.set(key, batches);
        if (wanted) setTrial(sum(batches));
      }
    }
    // A deck is as good without its figures.
    const timer = setTimeout(() => play(key).catch(() => {}), PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [key]);
  return trial;
}

export function minutesOf({ seconds, games }: DeckTrial): number {
  return Math.max(1, Math.round(seconds / games / 60));
}
