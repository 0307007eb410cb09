import { countsIn, factsOf } from "../../cards";
import type { CardId, Deck, Edition, RecipeId } from "../../types";
import { CardIcon } from "../../ui/Card";
import { ownRecipe } from "./deck";

/** The card that each is known by lies on top. */
const COVERS: Record<Edition | RecipeId, CardId[]> = {
  classic: ["defuse", "tabby", "kitten"],
  modern: ["attack", "siamese", "calico"],
  party: ["targeted", "alter", "feral"],
  two: ["favor", "future", "tabby"],
  undead: ["grave", "horde", "zombie"],
  lightning: ["reverse", "kitten", "skip"],
  brawl: ["attack", "reverse", "targeted"],
  nopes: ["shuffle", "bury", "nope"],
  attacks: ["targeted", "super_skip", "attack"],
  void: ["swap", "alter", "imploding"],
  danger: ["kitten", "kitten", "kitten"],
  watchers: ["mark", "share", "future"],
  daring: ["garbage", "streaking", "personal"],
  power: ["future5", "imploding", "super_skip"],
  sharing: ["mark", "barking", "share"],
  thieves: ["feral", "tuxedo", "claim"],
  purge: ["attack", "nope", "atomic"],
  bluffs: ["future", "mark", "bury"],
  hoarders: ["bottom", "swap", "siamese"],
};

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
