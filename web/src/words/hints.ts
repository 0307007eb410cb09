/** Why a move is good. These words are fetched only when a hint or a review needs them. */
import type { Reason } from "../types";
import { addCatalogues, t, withCardNames } from ".";

addCatalogues(
  import.meta.glob("../../../src/gatitos/locales/*/hints.json", { eager: true, import: "default" }),
);

export function hintText({ code, args }: Reason): string {
  return t(`hint.${code}`, withCardNames(args));
}
