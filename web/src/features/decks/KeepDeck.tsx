import { isKept, keepDeck } from "../../device/decks";
import type { Deck } from "../../types";
import { Button } from "../../ui/Button";
import { t } from "../../words";
import { isOwn } from "./deck";

/** Nothing, for a deck that is on every shelf. */
export function KeepDeck({ deck }: { deck: Deck }) {
  if (!isOwn(deck)) return null;
  const kept = isKept(deck);
  return (
    <Button icon={kept ? "check" : "download"} action="keep" disabled={kept} onClick={() => keepDeck(deck)}>
      {t(kept ? "deck.kept" : "deck.keep")}
    </Button>
  );
}
