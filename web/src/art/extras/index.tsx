/** What the expansions bring besides cards. It is one chunk, and each picture keeps its place until it comes. */
import { useMemo } from "preact/hooks";
import type { Expansion } from "../../generated/shapes";
import { lazy } from "../../lazy";
import { Canvas } from "../parts/pen";
import type { BADGES } from "./badges";

export type BadgeId = keyof typeof BADGES;

export const extras = lazy(() => import("./pictures"));

export function Badge({ id }: { id: BadgeId }) {
  const Drawn = extras()?.BADGES[id];
  return useMemo(() => <Canvas box="-32 -32 64 64">{Drawn && <Drawn />}</Canvas>, [Drawn]);
}

export function BoxArt({ box }: { box: Expansion }) {
  const Drawn = extras()?.COVERS[box];
  return useMemo(() => <Canvas>{Drawn && <Drawn />}</Canvas>, [Drawn]);
}
