/** The kittens, and the one card that tames them. */
import { CREAM, INK, LILAC, MUSTARD, PINK, SAND, SKY, SOOT, TEAL, TOMATO } from "../palette";
import { BombKitten } from "../parts/bomb";
import { COATS, Head, Pads, Paw } from "../parts/cat";
import { BoredEyes, RoundEyes } from "../parts/face";
import { At, Ball, Dot, Line, Mirror, Patch, type Place, Shape, Tube } from "../parts/pen";
import { Drop, Fishbone, Floor, PlayingCard, Sparkle, starPath } from "../parts/props";

export function Kitten() {
  return (
    <>
      <At x={100} y={104}>
        <Patch d={starPath(13, 100, 72)} fill={MUSTARD} />
      </At>
      <Tube d="M140 164q34 4 32-26" color={SOOT} width={10} />
      <BombKitten x={98} y={124} turn={7} mouth="blep">
        <RoundEyes y={-2} x={1} pupil={8.5} white={MUSTARD} />
      </BombKitten>
      <Paw x={116} y={180} fur={SOOT} scale={1.15} />
      <Paw x={72} y={177} fur={SOOT} scale={1.15} />
      <Tube d="M38 150 23 112" color={SAND} width={2.5} />
      <Shape d="M23 114C6 110 14 96 18 82C25 92 38 108 23 114Z" fill={TOMATO} line={3} />
      <Dot x={22} y={106} r={3.5} ry={5} fill={CREAM} />
      <Paw x={39} y={146} turn={80} fur={SOOT} />
    </>
  );
}

export function WateringCan(place: Place) {
  return (
    <At {...place}>
      <Tube d="M20-14C48-26 46 18 22 12" color={TEAL} width={4} />
      <Shape d="M-22 14-48-12l6-6 22 16Z" fill={TEAL} />
      <Shape d="M-58-9-40-29q-14-2-19 4t1 16Z" fill={MUSTARD} />
      <Shape d="M-20-22H20L25 20Q0 27-25 20Z" fill={TEAL} />
      <Pads scale={0.7} fill={CREAM} />
    </At>
  );
}

export function Defuse() {
  return (
    <>
      <Shape d="M24 180q-16 12 20 12 24 5 62 1 50 3 42-8-4-8-26-8Z" fill={SKY} line={3} />
      <BombKitten x={76} y={137} scale={0.86} turn={-5} mouth="frown" fuse="soggy">
        <BoredEyes x={4} white={MUSTARD} />
      </BombKitten>
      <Line d="M96 46Q74 46 62 68M98 52Q86 56 80 64M104 58q-5 6-6 14" color={SKY} width={5} dash="9 9" />
      <WateringCan x={152} y={42} turn={-32} />
      <Drop x={16} y={116} turn={20} />
      <Drop x={140} y={120} turn={-20} />
      <Drop x={150} y={152} scale={1.3} />
      <Drop x={96} y={106} scale={0.8} />
      <Paw x={56} y={182} fur={SOOT} />
      <Paw x={98} y={182} fur={SOOT} />
    </>
  );
}

/** Arms that wind in towards the origin. */
export function Whirl({ fill, arms = 6, ...place }: Place & { fill: string; arms?: number }) {
  return (
    <At {...place}>
      {Array.from({ length: arms }, (_, i) => (
        <At key={i} turn={(360 * i) / arms}>
          <Patch d="M0 0C-34-30-10-88 50-80C6-70-8-36 0 0" fill={fill} />
        </At>
      ))}
    </At>
  );
}

export function Imploding() {
  return (
    <>
      <Whirl x={100} y={106} fill={LILAC} />
      <Tube d="M104 84C160 96 158 178 102 178C60 178 52 122 94 118C122 116 126 152 102 152" color={SOOT} width={19} />
      <Tube d="M103 152q-14-2-8-14" color={SOOT} width={0.1} />
      <Line d="M139 122q8 28-14 46" color={LILAC} width={3} />
      <Head x={92} y={70} scale={0.98} turn={-12} coat={COATS.black} mouth="gasp">
        <RoundEyes x={2} y={5} pupil={3.5} white={MUSTARD} />
      </Head>
      <Sparkle x={168} y={52} fill={CREAM} />
      <Sparkle x={28} y={150} fill={CREAM} />
    </>
  );
}

/** A kitten that has become a black hole, ring and all. */
export function BlackHole(place: Place) {
  return (
    <At {...place}>
      <Tube d="M-84 22C-84-4 84-4 84 22" color={MUSTARD} width={8} />
      <Shape d="M-52-26Q-62-50-56-74Q-36-68-24-53A58 58 0 0 1 24-53Q36-68 56-74Q62-50 52-26A58 58 0 1 1-52-26Z" fill={INK} />
      <Mirror>
        <Patch d="M50-63Q40-58 34-49Q43-44 48-36Q53-50 50-63" fill={SOOT} />
        <Patch d="M8-12 42-28C46 0 18 4 8-12" fill={MUSTARD} />
        <Dot x={26} y={-15} r={3} ry={10} />
      </Mirror>
      <Patch d="M-30 6Q0 20 30 6L23 22l-7-7-8 13-8-10-8 10-8-13-7 7Z" fill={CREAM} />
      <Tube d="M-84 22C-84 52 84 52 84 22" color={MUSTARD} width={8} />
      <Line d="M-84 22C-84 52 84 52 84 22" color={MUSTARD} width={8} />
      <Line d="M-84 22q0-5 8-9M84 22q0-5-8-9" color={MUSTARD} width={8} />
      <Line d="M-60 38q26 7 56 7m12 0h6" color={CREAM} width={2.5} />
    </At>
  );
}

export function ImplodingUp() {
  return (
    <>
      <Whirl x={100} y={104} scale={1.05} arms={8} fill={SOOT} />
      <BlackHole x={100} y={104} turn={-12} />
      <PlayingCard x={170} y={164} turn={40} scale={0.7} />
      <Fishbone x={40} y={178} turn={-25} scale={0.8} />
      <Ball x={176} y={44} r={8} fill={PINK} line={3} />
      <Sparkle x={86} y={22} fill={CREAM} />
    </>
  );
}
