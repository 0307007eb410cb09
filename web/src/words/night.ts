/** Only lazy chunks import this, for the words that it adds. */
import type { Phrase } from "../types";
import { addCatalogues, t } from ".";

addCatalogues(
  import.meta.glob("../../../src/gatitos/locales/*/night.json", { eager: true, import: "default" }),
);

export const PHRASES: Phrase[] = [
  "hello",
  "good_luck",
  "thanks",
  "sorry",
  "on_top",
  "trust_me",
  "dont_draw",
  "not_me",
  "revenge",
  "hurry",
  "well_played",
  "again",
];

/** A phrase in the reader's language, or free text as it was typed. */
export function saidText({ phrase, text }: { phrase: string | null; text: string | null }): string {
  return text ?? t(`phrase.${phrase}`);
}
