// Written by scripts/generate_types.py. Do not edit.
export const BEAT_SECONDS = {"draw": 0.15, "kitten": 1.3, "defuse": 0.8, "explode": 2.0, "revive": 1.2, "play": 0.8, "take": 0.7, "peek": 0.9};
export const LONGEST_SUSPENSE = 1.7;
export const MOST_TENSE_RISK = 0.6;
export const SUSPENSE_CURVE = 1.7;
export const CATCH_UP_SECONDS = 1.0;
