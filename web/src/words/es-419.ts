import { addCatalogues } from ".";
import "./es";

addCatalogues(
  import.meta.glob("../../../src/gatitos/locales/es-419/*.json", { eager: true, import: "default" }),
);
