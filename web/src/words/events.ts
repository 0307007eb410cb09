/** A game's events in words. src/gatitos/locales/events.py has the same keys. */
import { implodes } from "../cards";
import type { CardId, GameEvent, PlayEvent } from "../types";
import { cardName, hasMessage, listOf, setOf, t } from ".";

const SETS: Record<number, string> = { 2: "pair", 3: "triple", 5: "five" };

/** What a play of several cards is called; nothing for a single card. */
export function setName(cards: CardId[]): string | undefined {
  return SETS[cards.length];
}

type Variants = Record<string, boolean>;

function playVariants({ cards, seat, target, copies }: PlayEvent): Variants {
  const set = setName(cards);
  if (set) return { [set]: true };
  return target === seat ? { self: true } : { copy: copies !== undefined, aimed: target !== null };
}

/** Those of the event's type, in the order of a key, and whether each is so. */
function variants(event: GameEvent): Variants {
  switch (event.type) {
    case "turn":
      return { attacked: event.attacked };
    case "play":
      return playVariants(event);
    case "nope":
      return { undone: event.nopes % 2 === 0 };
    case "resolve":
      return { noped: !event.stands };
    case "draw":
      return {
        bottom: event.bottom,
        second: "second" in event,
        claimed: "target" in event,
        held: "held" in event,
        seen: "card" in event,
      };
    case "defuse":
      return { with: "card" in event };
    case "insert":
    case "bury":
      return { seen: "position" in event };
    case "explode":
      return { struck: event.card === null, imploded: implodes(event.card) };
    case "peek":
    case "alter":
      return { seen: "cards" in event };
    case "shuffle":
      return { raised: "count" in event };
    case "take": {
      const stash = "stash" in event;
      return { stash, gift: !stash && !Object.values(SETS).includes(event.how), seen: "card" in event };
    }
    case "miss":
      return { wanted: event.want !== null };
    case "lift":
    case "cover":
      return { seen: "card" in event };
    case "discard":
      return { front: event.front };
    case "status":
      return { [event.status]: true };
    case "reverse":
    case "recover":
    case "lay":
    case "expose":
    case "mark":
    case "revive":
    case "blind":
    case "swap":
      return {};
    case "win":
      return { forfeit: "forfeit" in event };
  }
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
  const parts = Object.entries(variants(event)).flatMap(([variant, isSo]) => (isSo ? [variant] : []));
  if (viewer === seat) parts.push("you");
  else if (viewer !== null && viewer === target) parts.push("at_you");
  const key = ["event", event.type, ...parts].join(".");
  // A card may word its own plays: one that helps its target isn't played against them.
  const own = `card.${copies ?? cards[0]}.${key}`;
  return t(hasMessage(own) ? own : key, {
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
