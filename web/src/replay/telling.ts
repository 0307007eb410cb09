/** A review's codes in words. src/gatitos/review/telling.py does the same for the terminal. */
import type { Move } from "../types";
import { cardName, listOf, percent, t } from "../words";
import { setName } from "../words/events";
import type { Mistake, Moment } from "./shapes";

/** As an infinitive: "play Skip". */
function moveText(move: Move, names: string[]): string {
  let kind: string = move.position === 0 ? "insert_top" : move.do;
  let cards = move.cards ?? [];
  if (move.do === "play") {
    kind = setName(cards) ?? (move.target === undefined ? "play" : "aimed");
    cards = cards.slice(-1); // a Feral Cat sorts first
  }
  const card = move.card ?? move.want;
  return t(`review.move.${kind}`, {
    cards: listOf(cards.map(cardName)),
    card: card ? cardName(card) : "",
    target: names[move.target ?? 0],
    place: (move.position ?? 0) + 1,
  });
}

export function mistakeText(mistake: Mistake, names: string[]): string {
  return t("review.reason.mistake", {
    name: names[mistake.seat],
    played: moveText(mistake.played, names),
    better: moveText(mistake.better, names),
    chance: percent(mistake.chance),
    best: percent(mistake.best),
  });
}

export function reasonText({ reason: { code, args } }: Moment, names: string[]): string {
  if (code === "mistake") return mistakeText(args as Mistake, names);
  return t(`review.reason.${code}`, {
    name: names[args.seat],
    placer: names[args.placer ?? 0],
    risk: percent(args.risk ?? 0),
  });
}
