import { lazy } from "../../lazy";

export const solo = lazy(() => import("."));
