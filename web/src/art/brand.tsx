/** The mascot as a mark, and the back of a card. */
import { CREAM, MUSTARD, TOMATO } from "./palette";
import { BombKitten } from "./parts/bomb";
import { Pads } from "./parts/cat";
import { RoundEyes } from "./parts/face";
import { At, Ball, Canvas, Patch, type Place, Shape } from "./parts/pen";
import { Fishbone, starPath } from "./parts/props";

function Mascot(place: Place) {
  return (
    <BombKitten mouth="blep" {...place}>
      <RoundEyes x={1.5} y={-2} pupil={8} white={MUSTARD} />
    </BombKitten>
  );
}

export function Logo() {
  return (
    <Canvas>
      <Ball x={100} y={106} r={90} fill={MUSTARD} />
      <Mascot x={97} y={120} turn={8} scale={1.04} />
    </Canvas>
  );
}

/** The home-screen icon: it fills its square, and the mascot keeps clear of the corners that phones cut off. */
export function AppIcon() {
  return (
    <Canvas>
      <Patch d="M0 0h200v200H0Z" fill={MUSTARD} />
      <Mascot x={97} y={116} turn={8} scale={0.82} />
    </Canvas>
  );
}

export function CardBack() {
  return (
    <Canvas box="0 0 200 280">
      <rect width={200} height={280} rx={16} fill={TOMATO} stroke="none" />
      <rect x={11} y={11} width={178} height={258} rx={10} stroke={CREAM} />
      {[0, 180].map((turn) => (
        <At key={turn} x={100} y={140} turn={turn}>
          <Pads x={-60} y={-98} turn={-25} scale={0.8} fill={CREAM} />
          <Fishbone y={-104} scale={0.9} fill={MUSTARD} />
          <Pads x={60} y={-98} turn={25} scale={0.8} fill={CREAM} />
        </At>
      ))}
      <At x={100} y={140}>
        <Shape d={starPath(16, 84, 72, 0)} fill={MUSTARD} />
        <Mascot y={12} x={-2} turn={8} scale={0.88} />
      </At>
    </Canvas>
  );
}
