/** Pictures with room in them for a player's own face. */
import { Whirl } from "./cards/danger";
import { CREAM, LILAC, MUSTARD, SMOKE, SOOT, TOMATO } from "./palette";
import { Pads } from "./parts/cat";
import { At, Ball, Canvas, Dot, Line, Mirror, Patch, Shape, Tube } from "./parts/pen";
import { cloudPath, Spark, Star, starPath } from "./parts/props";

const BOX = "-100 -100 200 200";
const PUFFS = [
  [-70, 54, 13],
  [-44, 70, 19],
  [72, 50, 11],
  [48, 70, 17],
  [2, 78, 15],
] as const;

export function Blast() {
  return (
    <Canvas box={BOX}>
      <Shape d={starPath(12, 97, 70, 0.08)} fill={TOMATO} />
      <Patch d={starPath(12, 82, 58, 0.08)} fill={MUSTARD} />
      <Patch d={starPath(12, 66, 50, 0.08)} fill={CREAM} />
      {PUFFS.map(([x, y, radius]) => (
        <At key={x} x={x} y={y} turn={x}>
          <Shape d={cloudPath(7, radius)} fill={SMOKE} line={3} />
        </At>
      ))}
    </Canvas>
  );
}

export function Vortex() {
  return (
    <Canvas box={BOX}>
      <Ball r={94} fill={LILAC} />
      <Whirl fill={SOOT} arms={9} scale={0.98} />
    </Canvas>
  );
}

export function FuseSpark() {
  return (
    <Canvas box="-20 -20 40 40">
      <Spark />
    </Canvas>
  );
}

export function CupBack() {
  return (
    <Canvas box={BOX}>
      <Shape d={starPath(17, 97, 86, 0)} fill={LILAC} />
      <Dot r={72} fill={CREAM} opacity={0.45} />
      <Mirror>
        <Star x={66} y={-40} fill={MUSTARD} turn={20} />
      </Mirror>
    </Canvas>
  );
}

export function CupFront() {
  return (
    <Canvas box={BOX}>
      <Mirror>
        <Tube d="M44 30C82 22 74 64 30 60" color={MUSTARD} width={4} />
      </Mirror>
      <Shape d="M-52 22H52Q52 66 8 73v9h18v12H-26V82h18v-9Q-52 66-52 22Z" fill={MUSTARD} />
      <Line d="M-40 36q3 15 15 22" color={CREAM} />
      <rect x={-57} y={16} width={114} height={11} rx={5} fill={MUSTARD} />
      <Pads y={48} scale={0.8} fill={TOMATO} />
    </Canvas>
  );
}
