/** A review's codes in words. src/gatitos/review/telling.py does the same for the terminal. */
import type { Mistake, Moment, Move, VerdictFacts } from "../../types";
import { cardName, listOf, percent, setOf, t } from "../../words";
import { setName } from "../../words/events";
import { hintText } from "../../words/hints";
import { partsOf } from "../../words/moves";

/** As an infinitive: "play Skip". */
function moveText(move: Move, names: string[]): string {
  const { cards, target, want, position, keep } = partsOf(move);
  let kind: string = position === 0 ? "insert_top" : move.do;
  if (move.do === "play") kind = setName(cards) ?? (target === undefined ? "play" : "aimed");
  if (keep !== undefined) kind = keep ? "yes" : "no";
  if (move.do === "dig") kind = move.keep ? "yes" : "no";
  const card = want ?? cards.at(0);
  return t(`review.move.${kind}`, {
    cards: move.do === "play" ? setOf(cards) : listOf(cards.map(cardName)),
    card: card ? cardName(card) : "",
    target: names[target ?? 0],
    place: (position ?? 0) + 1,
  });
}

export function mistakeText(mistake: Mistake, names: string[]): string {
  const text = t("review.reason.mistake", {
    name: names[mistake.seat],
    played: moveText(mistake.played, names),
    better: moveText(mistake.better, names),
  });
  return mistake.why ? `${text} ${t("review.why", { why: hintText(mistake.why) })}` : text;
}

export function reasonText({ end, reason: { code, args } }: Moment, names: string[]): string {
  if (code === "mistake") {
    const mistake = args as Mistake;
    const reason = mistakeText(mistake, names);
    return mistake.step + 1 === end ? reason : t("error.at_move", { move: mistake.step + 1, reason });
  }
  const { seat, placer = 0, risk = 0 }: VerdictFacts = args;
  return t(`review.reason.${code}`, {
    name: names[seat],
    placer: names[placer],
    risk: percent(risk),
  });
}
