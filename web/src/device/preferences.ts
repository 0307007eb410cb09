import type { Settings } from "../types";
import { type Kept, kept } from "./store";

export type Language = Kept["language"];

export const language = kept.language;
export const theme = kept.theme;
export const muted = kept.muted;
export const chatty = kept.chatty;
export const bigCards = kept.bigCards;
export const profile = kept.profile;

export const address = kept.address;

export const hosting = kept.hosting;

export const BOT_SECONDS = { slow: 1.8, normal: 0.9, fast: 0.35, instant: 0 };
export type Speed = keyof typeof BOT_SECONDS;
export const speed = kept.speed;

/** The setting that gives a new table this device's speed. */
export function botPace(): Pick<Settings, "bot_seconds"> {
  return { bot_seconds: BOT_SECONDS[speed.value] };
}

export const quickGame = kept.quick;
