import { lazy } from "../../art/lazy";

export const results = lazy(() => import("./results"));
