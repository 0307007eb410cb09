/** The rivals' portraits are one chunk. An empty frame keeps each one's place until it comes. */
import { useMemo } from "preact/hooks";
import { lazy } from "../../lazy";
import { SAND } from "../palette";
import { Medallion } from "../parts/medallion";
import { Canvas } from "../parts/pen";
import type { PORTRAITS } from "./portraits";

export type PortraitId = keyof typeof PORTRAITS;

const portraits = lazy(() => import("./portraits"));

export function Portrait({ id }: { id: PortraitId }) {
  const Drawn = portraits()?.PORTRAITS[id];
  return useMemo(() => <Canvas>{Drawn ? <Drawn /> : <Medallion back={SAND} />}</Canvas>, [Drawn]);
}
