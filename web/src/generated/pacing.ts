// Written by scripts/generate_types.py. Do not edit.
export const BEAT_SECONDS = {"draw": 0.2, "kitten": 1.5, "defuse": 1.0, "explode": 2.2, "revive": 1.2, "play": 0.9, "take": 0.8, "peek": 1.1};
export const SUSPENSE_PER_RISK = 2.6;
export const LONGEST_SUSPENSE = 1.8;
export const CATCH_UP_SECONDS = 1.0;
