import { lazy } from "../../lazy";

export const solo = lazy(() => import("."));
export const rivalsTalk = lazy(() => import("./rivals/chunk"));
