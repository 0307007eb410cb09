import { lazy } from "../../art/lazy";

export const solo = lazy(() => import("."));
