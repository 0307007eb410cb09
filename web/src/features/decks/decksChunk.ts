import { lazy } from "../../lazy";

export const decks = lazy(() => import("./chunk"));
