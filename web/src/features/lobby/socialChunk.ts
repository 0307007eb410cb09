import { lazy } from "../../lazy";

export const social = lazy(() => import("./social"));
