import { useState } from "preact/hooks";
import type { Deck } from "../../types";
import { Glyph } from "../../ui/Button";
import { t } from "../../words";
import { Cover } from "./Cover";
import { deckName, houseRules } from "./deck";
import { decks } from "./decksChunk";
import type { Choosing } from "./Shelf";

interface DeckTileProps {
  deck: Deck;
  action: string;
  icon: "cards" | "help";
  onClick: () => void;
}

export function DeckTile({ deck, action, icon, onClick }: DeckTileProps) {
  const hasHouseRules = Object.keys(houseRules(deck)).length > 0;
  return (
    <button type="button" class="button deck-tile" data-action={action} onClick={onClick}>
      <Cover deck={deck} />
      <span>
        <small>{[t("deck.label"), hasHouseRules && t("deck.house_rules")].filter(Boolean).join(" · ")}</small>
        <bdi>{deckName(deck)}</bdi>
      </span>
      <Glyph name={icon} />
    </button>
  );
}

/** The one way to choose what to play: the present deck, which opens the shelf. */
export function DeckButton(choosing: Choosing) {
  const [open, setOpen] = useState(false);
  const Shelf = open ? decks()?.Shelf : undefined;
  return (
    <>
      <DeckTile deck={choosing.deck} action="deck" icon="cards" onClick={() => setOpen(true)} />
      {Shelf && <Shelf {...choosing} onClose={() => setOpen(false)} />}
    </>
  );
}
