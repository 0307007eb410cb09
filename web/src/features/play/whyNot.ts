/** Why the view offers no move with a card. The engine has decided; this only finds the words. */
import { factsOf } from "../../cards";
import type { CardId, View } from "../../types";
import { cardName, t } from "../../words";
import { copiedBy } from "../table/captions";

export function isBlind(view: View): boolean {
  return view.lasting.some(({ seat, kind }) => seat === view.seat && kind === "blind");
}

function reason(view: View, card: CardId, guided: boolean): string {
  const facts = factsOf(card);
  if (view.phase === "give" && view.legal.length > 0) return "not_now";
  if (facts.saves) return "defuse";
  if (!facts.alone && !facts.pairs && !facts.denies) return "never";
  if (isBlind(view)) return "blind";
  if (facts.denies) return view.phase === "nope" ? "nope_answered" : "nope";
  if (view.phase === "nope") return "window";
  if (facts.now) return "not_now";
  if (view.turn !== view.seat || view.phase !== "turn") return "turn";
  if (guided) return "guide";
  if (!facts.alone && view.hand.filter((other) => other === card).length === 1) return "pair";
  return "condition";
}

/** For a card whose own condition fails. A Mark has one, and like a steal it also needs a rival with cards. */
function unmetCondition(view: View, card: CardId): string {
  const copied = copiedBy(card, view);
  if (copied) return t("why.copy", { card: cardName(copied), reason: unmetCondition(view, copied) });
  const { refusal } = factsOf(card);
  const othersHaveCards = view.alive.some((seat) => seat !== view.seat && view.hand_sizes[seat] > 0);
  if (!othersHaveCards && (!refusal || refusal === "all_marked")) return t("why.no_target");
  return t(refusal ? `error.${refusal}` : "why.not_now");
}

export function whyNot(view: View, card: CardId, guided: boolean): string {
  const why = reason(view, card, guided);
  if (why === "condition") return unmetCondition(view, card);
  const { refusal } = factsOf(card);
  return t(why === "not_now" && refusal && view.phase === "turn" ? `error.${refusal}` : `why.${why}`);
}
