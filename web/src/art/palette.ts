export const INK = "#2a1a2e";
export const CREAM = "#fff6e5";
export const TOMATO = "#ff6b57";
export const MUSTARD = "#ffc145";
export const TEAL = "#3ec9b0";
export const SKY = "#6cb8f5";
export const LILAC = "#b79cf2";
export const PINK = "#ff9ec4";
export const LIME = "#9bd36a";

// Fur tones.
export const SOOT = "#54446a";
export const GINGER = "#ff9f45";
export const RUST = "#cf6428";
export const SMOKE = "#b4b0c8";
export const SAND = "#f0d5ac";
export const COCOA = "#8a5c4c";
export const FAWN = "#c99e80";
export const PEACH = "#ffcdbd";

/** Each card's band and the backdrop of its picture. Ink text is WCAG AA on both. */
export const CARD_COLORS = {
  kitten: { main: TOMATO, tint: "#ffb9a3" },
  defuse: { main: TEAL, tint: "#c4f2e3" },
  nope: { main: "#ff7f8e", tint: "#ffd9d9" },
  future: { main: LILAC, tint: "#e6dbff" },
  attack: { main: GINGER, tint: "#ffe2b8" },
  skip: { main: SKY, tint: "#d2eaff" },
  favor: { main: PINK, tint: "#ffe0ec" },
  shuffle: { main: MUSTARD, tint: "#ffefbd" },
  tabby: { main: SAND, tint: "#ffdcae" },
  calico: { main: SAND, tint: "#bfe6ea" },
  siamese: { main: SAND, tint: "#f3cdf0" },
  tuxedo: { main: SAND, tint: "#d3e8b5" },
  sphynx: { main: SAND, tint: "#c8dbfb" },
  imploding: { main: "#9a9cf5", tint: "#d5d4ff" },
  imploding_up: { main: TOMATO, tint: "#b9a5f0" },
  reverse: { main: LIME, tint: "#e2f5c8" },
  bottom: { main: "#62cfe0", tint: "#d0f3f7" },
  feral: { main: SAND, tint: "#d9d2dc" },
  alter: { main: "#dc93ee", tint: "#f5dcff" },
  targeted: { main: GINGER, tint: "#fff0c9" },
} satisfies Record<string, { main: string; tint: string }>;

export type CardId = keyof typeof CARD_COLORS;
