/** A mistake from a review, tried again: the answer to that very question gets a verdict. */
import { kept } from "../../device/store";
import { toast } from "../../toast";
import type { Move, TableView } from "../../types";
import { t } from "../../words";

export const retried = kept.retried;

function spelled(move: Move): string {
  const cards = move.do === "play" ? { cards: move.cards.toSorted() } : {};
  return JSON.stringify(Object.entries({ ...move, ...cards }).sort());
}

export function judgeRetry({ code, seq }: TableView, move: Move): void {
  if (retried.value?.code !== code) return;
  const { played, better, seq: asked } = retried.value;
  retried.value = null;
  if (seq !== asked) return;
  if (spelled(move) === spelled(better)) toast(t("retry.better"));
  else toast(t(spelled(move) === spelled(played) ? "retry.same" : "retry.other"));
}
