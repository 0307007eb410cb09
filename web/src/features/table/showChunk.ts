import { lazy } from "../../lazy";

/** The big moments and the ending. A table asks for them as it opens; until they come, the caption tells it. */
export const show = lazy(() => import("./show"));
