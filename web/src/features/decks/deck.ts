/** A deck is rules as they are sent: only what was chosen, with a built-in recipe as its id. */
import type { Deck, Recipe, RuleSet } from "../../types";
import { hasMessage, t } from "../../words";

export const SWITCHES = ["attacks_stack", "any_pairs", "triples", "five_different"] as const;

export function deckOf({ rules, house_rules, recipe_id }: RuleSet): Deck {
  const { edition, expansions, recipe } = rules;
  return recipe
    ? { edition, recipe: (recipe_id as Deck["recipe"]) ?? recipe, ...house_rules }
    : { edition, expansions, ...house_rules };
}

export function ownRecipe({ recipe }: Deck): Recipe | undefined {
  return typeof recipe === "object" && recipe ? recipe : undefined;
}

/** An edition whose counts or deal were changed is someone's own too. */
export function isOwn(deck: Deck): boolean {
  return Boolean(ownRecipe(deck)) || Object.keys(deck.cards ?? {}).length > 0 || deck.deal != null;
}

export function houseRules(deck: Deck): Deck {
  return Object.fromEntries(SWITCHES.filter((name) => name in deck).map((name) => [name, deck[name]]));
}

export function deckName(deck: Deck): string {
  const { recipe, edition = "classic", expansions = [] } = deck;
  if (typeof recipe === "string" && hasMessage(`recipe.${recipe}`)) return t(`recipe.${recipe}`);
  if (recipe || isOwn(deck)) return ownRecipe(deck)?.name ?? t("recipe.own");
  return t(`edition.${edition}`) + (expansions.length > 0 ? ` +${expansions.length}` : "");
}

export function span(low: number, high: number): string {
  return low === high ? String(low) : `${low}–${high}`;
}
