/** What the dock says is going on. */
import type { Beat } from "../../stage/beats";
import type { CardId, View } from "../../types";
import { cardName, hasMessage, t } from "../../words";
import { eventText, isNews, setName } from "../../words/events";
import { waitText } from "../../words/questions";

export interface Caption {
  title: string;
  detail?: string;
  /** Marks a detail that says why something can't be done. */
  warns?: boolean;
}

/** The card as which this one would be played now, if it is one that copies. */
export function copiedBy(card: CardId, view: View): CardId | null {
  return hasMessage(`card.${card}.copying`) ? view.copyable : null;
}

export function playEffect(cards: CardId[], view: View): string {
  const set = setName(cards);
  if (set) return t(`set.${set}.effect`);
  const copied = copiedBy(cards[0], view);
  const effect = t(`card.${copied ?? cards[0]}.effect`);
  return copied ? t(`card.${cards[0]}.copying`, { card: cardName(copied), effect }) : effect;
}

/** The play in the window and where its chain stands, or else the latest news and who is being asked. */
export function storyCaption(view: View, names: string[], beat?: Beat): Caption {
  const { pending, question, seat } = view;
  if (beat?.kind === "draw")
    return { title: t(`table.drawing${beat.seat === seat ? ".you" : ""}`, { name: names[beat.seat] }) };
  const wait = question && waitText(question, names);
  if (pending && (!beat || beat.kind === "play")) {
    const title = eventText({ type: "play", ...pending }, names, seat);
    if (wait) return { title, detail: wait };
    const nope = view.events.at(-1);
    if (pending.nopes === 0 || !nope)
      return { title, detail: playEffect(pending.copies ? [pending.copies] : pending.cards, view) };
    const standing = t(pending.nopes % 2 ? "window.cancelled" : "window.stands");
    return { title, detail: `${eventText(nope, names, seat)} ${standing}` };
  }
  const latest = view.events.findLast(isNews);
  if (!latest) return { title: t("table.dealt"), detail: seat === null ? undefined : t("table.goal") };
  return { title: eventText(latest, names, seat), detail: wait || undefined };
}
