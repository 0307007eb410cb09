import { lazy } from "../../lazy";

export const results = lazy(() => import("./results"));
