import { countsIn, factsOf } from "../../cards";
import type { CardId, Deck, Edition, RecipeId } from "../../types";
import { CardIcon } from "../../ui/Card";
import covers from "./covers.json";
import { ownRecipe } from "./deck";

/** The card that each is known by lies on top. */
const COVERS = covers as Record<Edition | RecipeId, CardId[]>;

function coverOf(deck: Deck): CardId[] {
  const counts = Object.entries(ownRecipe(deck)?.cards ?? {}).map(([card, count]) => [
    card,
    Math.max(...[count].flat()),
  ]);
  const telling = countsIn(Object.fromEntries(counts)).filter(([card]) => !factsOf(card).pairs);
  if (telling.length === 0)
    return COVERS[typeof deck.recipe === "string" ? deck.recipe : (deck.edition ?? "classic")] ?? [];
  return telling
    .sort(([, one], [, other]) => one - other)
    .slice(-3)
    .map(([card]) => card);
}

/** A deck's picture: three of its cards. */
export function Cover({ deck }: { deck: Deck }) {
  return (
    <span class="deck-cover" aria-hidden="true">
      {coverOf(deck).map((card, place) => (
        <CardIcon key={place} card={card} />
      ))}
    </span>
  );
}
