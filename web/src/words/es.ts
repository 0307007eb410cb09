import { addCatalogues } from ".";

addCatalogues(
  import.meta.glob("../../../src/gatitos/locales/es/{game,errors,server,web}.json", {
    eager: true,
    import: "default",
  }),
);
