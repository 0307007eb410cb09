import { lazy } from "../lazy";

export const tournaments = lazy(() => import("./Tournament"));
