/** A game's events in words. The table of variants is shared with the terminal. */
import table from "../../../src/gatitos/locales/event_variants.json";
import type { CardId, GameEvent } from "../types";
import { cardName, hasMessage, listOf, setOf, t } from ".";

const SETS: Record<number, string> = { 2: "pair", 3: "triple", 5: "five" };

/** What a play of several cards is called; nothing for a single card. */
export function setName(cards: CardId[]): string | undefined {
  return SETS[cards.length];
}

type Test =
  "set" | "even" | "own_seat" | "other_seat" | { length: number } | { among: unknown[] } | { not: Test };

const VARIANTS = table as Record<string, Record<string, Record<string, Test>>>;

function passes(value: unknown, test: Test, seat: number): boolean {
  if (test === "set") return value !== null && value !== false;
  if (test === "even") return Number(value) % 2 === 0;
  if (test === "own_seat") return value === seat;
  if (test === "other_seat") return value !== null && value !== seat;
  if ("among" in test) return test.among.includes(value);
  if ("not" in test) return !passes(value, test.not, seat);
  return (value as unknown[]).length === test.length;
}

function variants(event: GameEvent): string[] {
  const keys: Record<string, unknown> = { ...event };
  return Object.entries(VARIANTS[event.type] ?? {})
    .filter(([, tests]) =>
      Object.entries(tests).every(([key, test]) => passes(keys[key] ?? null, test, event.seat)),
    )
    .map(([variant]) => variant);
}

/** What a sentence may mention, of the keys that some events have. */
interface Mentions {
  seat: number;
  target?: number | null;
  card?: CardId | null;
  cards?: CardId[];
  want?: CardId | null;
  copies?: CardId;
  position?: number;
  turns?: number;
  count?: number;
}

/** An event as a sentence for `viewer`, who is "you" in it. */
export function eventText(event: GameEvent, names: string[], viewer: number | null): string {
  const { seat, target, card, cards = [], want, copies, position = 0, turns, count = 0 }: Mentions = event;
  const parts = variants(event);
  if (viewer === seat) parts.push("you");
  else if (viewer !== null && viewer === target) parts.push("at_you");
  const key = ["event", event.type, ...parts].join(".");
  // A card may word its own plays: one that helps its target isn't played against them.
  const own = `card.${copies ?? cards[0]}.${key}`;
  return t(event.type === "play" && hasMessage(own) ? own : key, {
    name: names[seat],
    target: target == null ? "" : names[target],
    card: card ? cardName(card) : setOf(cards),
    cards: listOf(cards.map(cardName)),
    want: want ? cardName(want) : "",
    copies: copies ? cardName(copies) : "",
    place: position + 1,
    count: turns ?? count,
  });
}

/** Whether an event adds to the story: a play that stands is told by its effects. */
export function isNews(event: GameEvent): boolean {
  return event.type !== "turn" && !(event.type === "resolve" && event.stands);
}
