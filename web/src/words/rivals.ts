/** Only lazy chunks import this, for the words that it adds. */
import { addCatalogues } from ".";

addCatalogues(
  import.meta.glob("../../../src/gatitos/locales/*/{rivals,solo}.json", { eager: true, import: "default" }),
);
