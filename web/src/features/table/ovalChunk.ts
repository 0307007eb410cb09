import { signal } from "@preact/signals";
import { lazy } from "../../lazy";

/** The smallest is a television that calls itself 960 by 540. */
const bigScreen = matchMedia("(min-width: 60rem) and (min-height: 33rem) and (min-aspect-ratio: 5/4)");
const isBig = signal(bigScreen.matches);
bigScreen.addEventListener("change", () => {
  isBig.value = bigScreen.matches;
});

const chunk = lazy(() => import("./ovalLayout"));

/** The parts of the oval table, on a screen with room for one. A phone never fetches them. */
export function ovalParts() {
  return isBig.value ? chunk() : undefined;
}

// Asked for at once, so that they are here before the first table is.
ovalParts();
