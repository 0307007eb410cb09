import type { AtTable } from "../../client/session";
import { deckKey } from "../../device/decks";
import { hosting } from "../../device/preferences";
import type { Deck, Rules } from "../../types";
import { DeckButton } from "../decks/DeckButton";
import { deckOf, houseRules, ownRecipe } from "../decks/deck";

/** The host's choice of deck, which the device remembers for its next table. */
export function TableDeck({ session, table }: AtTable) {
  // The table doesn't say that a house rule was chosen if its edition plays it anyway, nor a name that it hides.
  const last = hosting.value.rules ?? {};
  const named = table.listed && ownRecipe(last) && { ...table.rules.recipe, name: ownRecipe(last)?.name };
  const held = { ...table.rules, recipe: named || deckOf(table).recipe } as Rules;
  const isThisTables = Object.entries(last).every(
    ([key, value]) => deckKey({ [key]: value }) === deckKey({ [key]: held[key as keyof Rules] }),
  );
  const deck = { ...deckOf(table), ...(isThisTables && { ...houseRules(last), ...(named && last) }) };

  async function choose(rules: Deck) {
    const changed = await session.change({ rules });
    if (changed) hosting.value = { ...hosting.value, rules };
    return Boolean(changed);
  }

  return <DeckButton deck={deck} players={table.players.length} needs="seated" onChoose={choose} />;
}
