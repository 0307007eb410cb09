/** Cards that read or rearrange the pile. */
import { CREAM, GINGER, LILAC, MUSTARD, PINK, SKY, SMOKE, SOOT, TEAL, TOMATO } from "../palette";
import { COATS, Head, Palm, Paw } from "../parts/cat";
import { BoredEyes, DizzyEyes, RoundEyes } from "../parts/face";
import { WizardHat } from "../parts/hats";
import { At, Ball, Dot, Line, Mirror, Patch, Shape, Tube } from "../parts/pen";
import { Floor, PlayingCard, Sparkle, Star } from "../parts/props";

export function Future() {
  return (
    <>
      <Shape d="M66 80C34 104 24 150 22 186H178C176 150 166 104 134 80Z" fill={LILAC} />
      <Head x={100} y={64} scale={0.98} coat={COATS.black}>
        <RoundEyes y={4} pupil={4} white={MUSTARD} />
        <At y={-25}>
          <Shape d="M-13 0Q0-15 13 0Q0 13-13 0Z" fill={CREAM} line={2.5} />
          <Dot r={4.5} fill={TOMATO} />
        </At>
      </Head>
      <Shape d="M72 172h56l10 20H62Z" fill={MUSTARD} />
      <Ball x={100} y={135} r={46} fill={SKY} />
      <Dot x={100} y={135} r={37} fill={CREAM} opacity={0.55} />
      <PlayingCard x={80} y={141} scale={0.75} turn={-22} fill={TEAL} />
      <PlayingCard x={120} y={141} scale={0.75} turn={22} fill={PINK} />
      <PlayingCard x={100} y={135} scale={0.85} />
      <Line d="M68 118q8-15 24-19" color={CREAM} width={5} />
      <Paw x={50} y={134} turn={-80} scale={1.15} fur={SOOT} />
      <Paw x={150} y={134} turn={80} scale={1.15} fur={SOOT} />
      <Sparkle x={22} y={46} scale={1.3} />
      <Sparkle x={178} y={36} />
      <Sparkle x={180} y={104} scale={0.7} fill={CREAM} />
    </>
  );
}

export function Alter() {
  return (
    <>
      <Shape d="M78 150Q60 168 56 192h88q-4-24-22-42Z" fill={LILAC} />
      <Tube d="M76 176Q44 178 34 152M124 176q32 2 42-24" color={LILAC} width={15} />
      <Star x={100} y={180} scale={0.8} />
      <Head x={100} y={132} scale={0.85} coat={COATS.white} mouth="blep" bare>
        <RoundEyes x={3} y={-4} pupil={6} />
        <WizardHat />
      </Head>
      <Palm x={31} y={142} scale={0.7} turn={-15} />
      <Palm x={169} y={142} scale={0.7} turn={15} />
      <PlayingCard x={28} y={88} turn={-18} scale={1.1} fill={TEAL} />
      <PlayingCard x={98} y={29} turn={82} scale={1.1} />
      <PlayingCard x={172} y={88} turn={18} scale={1.1} fill={MUSTARD} />
      <Line d="M32 52q8-18 30-23m-10-7 11 7-6 11M134 28q22 5 32 24m3-12-2 13-13-3" />
    </>
  );
}

const FUNNEL = [
  [104, 180, 13],
  [94, 164, 24],
  [104, 145, 38],
  [96, 124, 53],
  [102, 101, 68],
] as const;

export function Shuffle() {
  return (
    <>
      <Floor x={104} y={190} r={36} />
      {FUNNEL.map(([x, y, r], i) => (
        <Ball key={y} x={x} y={y} r={r} ry={8 + r / 5} fill={i % 2 ? SKY : CREAM} />
      ))}
      <Dot x={102} y={97} r={52} ry={11} fill={SOOT} />
      <Head x={100} y={68} scale={0.92} turn={14} coat={COATS.calico} mouth="wobble">
        <DizzyEyes />
      </Head>
      <PlayingCard x={25} y={46} turn={-28} scale={0.9} />
      <PlayingCard x={168} y={148} turn={32} scale={0.95} fill={TEAL} />
      <PlayingCard x={36} y={158} turn={-58} scale={0.8} fill={LILAC} />
      <PlayingCard x={178} y={42} turn={24} scale={0.62} fill={PINK} />
      <Line d="M20 90q-10 20 10 32M184 90q8 14-4 26M132 180q10-2 14-6" width={3} />
    </>
  );
}
