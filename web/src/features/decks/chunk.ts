/** The shelf, the editor and links. It is one chunk, which a game of Classic never fetches. */
import { addCatalogues } from "../../words";
import "../../words/night";
import "./decks.css";

addCatalogues(
  import.meta.glob("../../../../src/gatitos/locales/*/decks.json", { eager: true, import: "default" }),
);

export { DeckPage } from "./DeckPage";
export { Shelf } from "./Shelf";
