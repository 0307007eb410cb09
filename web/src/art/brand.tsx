/** The mascot as a mark, and the back of a card. */
import { CREAM, LILAC, MUSTARD, PINK, SOOT, TOMATO } from "./palette";
import { BombKitten } from "./parts/bomb";
import { Pads } from "./parts/cat";
import { RoundEyes } from "./parts/face";
import { At, Ball, Canvas, Mirror, Patch, type Place } from "./parts/pen";
import { Sparkle } from "./parts/props";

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

/** No bomb here: a face-down pile must never look like a face-up kitten. */
export function CardBack() {
  return (
    <Canvas box="0 0 200 280">
      <rect x={2} y={2} width={196} height={276} rx={16} fill={CREAM} />
      <rect x={13} y={13} width={174} height={254} rx={8} fill={SOOT} stroke="none" />
      {[0, 180].map((turn) => (
        <At key={turn} x={100} y={140} turn={turn}>
          <Mirror>
            <Pads x={58} y={-98} turn={25} scale={0.95} fill={PINK} />
            <Sparkle x={68} y={-54} fill={MUSTARD} />
          </Mirror>
        </At>
      ))}
      <At x={100} y={140}>
        <path d="M0-116 78 0 0 116-78 0Z" fill={LILAC} stroke={CREAM} />
        <Pads y={-66} scale={0.6} fill={CREAM} />
        <Pads y={66} turn={180} scale={0.6} fill={CREAM} />
        <Ball r={46} fill={CREAM} />
        <Pads y={-1} scale={1.85} fill={TOMATO} />
      </At>
    </Canvas>
  );
}
