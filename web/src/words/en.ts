import { addCatalogues } from ".";

addCatalogues(
  import.meta.glob("../../../src/gatitos/locales/en/{game,errors,server,web}.json", {
    eager: true,
    import: "default",
  }),
);
