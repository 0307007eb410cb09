import { lazy } from "../../art/lazy";

export const social = lazy(() => import("./social"));
