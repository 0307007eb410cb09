/** Fetched only for a table with friends on the static site. */
import { addCatalogues } from "../../words";

export { Hosting } from "./hosting";
export { Visiting } from "./visiting";

addCatalogues(
  import.meta.glob("../../../../src/gatitos/locales/*/relay.json", { eager: true, import: "default" }),
);
