// Written by scripts/generate_types.py. Do not edit.
import type { CardId, Expansion } from "./shapes";

export type Family = "rescue" | "denial" | "assault" | "escape" | "foresight" | "disorder" | "theft" | "trick" | "joker" | "cat" | "danger";

/** What is false or empty is left out. */
export interface CardFacts {
  family: Family;
  box?: Expansion;
  kitten?: true;
  saves?: true;
  now?: true;
  wild?: true;
  alone?: true;
  pairs?: true;
  denies?: true;
  explodes?: true;
  face_up?: true;
  holds_kitten?: true;
  reverses?: true;
  refusal?: string;
  needs?: Expansion;
  counts?: number[];
}

/** In the order of a sorted hand. */
export const CARDS: Record<CardId, CardFacts> = {
  defuse: {"family": "rescue", "saves": true},
  streaking: {"family": "rescue", "box": "streaking", "holds_kitten": true, "counts": [0, 1]},
  zombie: {"family": "rescue", "box": "zombie", "saves": true, "needs": "zombie"},
  nope: {"family": "denial", "denies": true},
  attack: {"family": "assault", "alone": true},
  targeted: {"family": "assault", "box": "imploding", "alone": true},
  atomic: {"family": "assault", "box": "streaking", "alone": true},
  personal: {"family": "assault", "box": "barking", "alone": true},
  horde: {"family": "assault", "box": "zombie", "alone": true, "refusal": "nobody_is_dead", "needs": "zombie"},
  skip: {"family": "escape", "alone": true},
  reverse: {"family": "escape", "box": "imploding", "alone": true, "reverses": true},
  bottom: {"family": "escape", "box": "imploding", "alone": true},
  super_skip: {"family": "escape", "box": "streaking", "alone": true},
  bury: {"family": "escape", "box": "barking", "alone": true, "refusal": "draw_is_claimed"},
  dig: {"family": "escape", "box": "zombie", "alone": true},
  future: {"family": "foresight", "alone": true},
  alter: {"family": "foresight", "box": "imploding", "alone": true},
  future5: {"family": "foresight", "box": "streaking", "alone": true},
  alter5: {"family": "foresight", "box": "streaking", "alone": true},
  alter_now: {"family": "foresight", "box": "barking", "now": true, "alone": true},
  share: {"family": "foresight", "box": "barking", "alone": true},
  clairvoyance: {"family": "foresight", "box": "zombie", "now": true, "alone": true},
  shuffle: {"family": "disorder", "alone": true},
  swap: {"family": "disorder", "box": "streaking", "alone": true},
  garbage: {"family": "disorder", "box": "streaking", "alone": true},
  potluck: {"family": "disorder", "box": "barking", "alone": true},
  grave: {"family": "disorder", "box": "zombie", "alone": true, "refusal": "nobody_is_dead", "needs": "zombie"},
  shuffle_now: {"family": "disorder", "box": "zombie", "now": true, "alone": true},
  favor: {"family": "theft", "alone": true},
  claim: {"family": "theft", "box": "barking", "alone": true, "refusal": "already_claimed"},
  feed: {"family": "theft", "box": "zombie", "now": true, "alone": true, "needs": "zombie"},
  mark: {"family": "trick", "box": "streaking", "alone": true, "refusal": "all_marked"},
  curse: {"family": "trick", "box": "streaking", "alone": true, "refusal": "already_cursed"},
  barking: {"family": "trick", "box": "barking", "alone": true, "counts": [0, 2]},
  tower: {"family": "trick", "box": "barking", "alone": true},
  clone: {"family": "trick", "box": "zombie", "alone": true, "refusal": "nothing_to_copy"},
  feral: {"family": "joker", "box": "imploding", "wild": true, "pairs": true},
  tabby: {"family": "cat", "pairs": true},
  calico: {"family": "cat", "pairs": true},
  siamese: {"family": "cat", "pairs": true},
  tuxedo: {"family": "cat", "pairs": true},
  sphynx: {"family": "cat", "pairs": true},
  kitten: {"family": "danger", "kitten": true, "explodes": true},
  imploding: {"family": "danger", "box": "imploding", "kitten": true},
  imploding_up: {"family": "danger", "box": "imploding", "kitten": true, "face_up": true},
};
