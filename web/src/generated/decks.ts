// Written by scripts/generate_types.py. Do not edit.
import type { Edition, RecipeId } from "./shapes";

/** `minutes` has a number for each size of table, from the `least`. */
export interface Shelved {
  least: number;
  minutes: number[];
}

export const EDITIONS: Record<Edition, Shelved> = {
  classic: {"least": 2, "minutes": [6, 5, 5, 5]},
  modern: {"least": 2, "minutes": [5, 5, 5, 5]},
  party: {"least": 2, "minutes": [3, 4, 7, 7, 6, 6, 11, 11, 11]},
};

export const RECIPES: Record<RecipeId, Shelved> = {
  lightning: {"least": 2, "minutes": [1, 2, 2]},
  brawl: {"least": 2, "minutes": [2, 2, 3]},
  two: {"least": 2, "minutes": [3]},
  danger: {"least": 2, "minutes": [2, 3, 4]},
  hoarders: {"least": 2, "minutes": [3, 3, 3]},
  void: {"least": 2, "minutes": [2, 4, 4, 4]},
  sharing: {"least": 2, "minutes": [2, 4, 4, 4]},
  daring: {"least": 2, "minutes": [3, 4, 4, 4]},
  thieves: {"least": 2, "minutes": [3, 4, 4, 4]},
  nopes: {"least": 2, "minutes": [3, 4, 4, 5]},
  power: {"least": 2, "minutes": [1, 5, 5, 5]},
  bluffs: {"least": 2, "minutes": [3, 4, 4, 5]},
  undead: {"least": 2, "minutes": [2, 3, 6, 6]},
  attacks: {"least": 2, "minutes": [4, 4, 4, 5]},
  purge: {"least": 3, "minutes": [4, 4, 5]},
  watchers: {"least": 3, "minutes": [4, 5, 5]},
};
