/** Cards that are played at other people. */
import { CREAM, GINGER, INK, MUSTARD, PINK, RUST, SKY, SMOKE, SOOT, TEAL, TOMATO } from "../palette";
import { Body, COATS, Head, Palm, Paw } from "../parts/cat";
import { Blush, BoredEyes, PleadingEyes, RoundEye, ShutEyes } from "../parts/face";
import { Sweatband } from "../parts/hats";
import { At, Ball, Dot, Line, Patch, type Place, Shade, Shape, Tube } from "../parts/pen";
import { Fishbone, Floor, Heart, Star, starPath } from "../parts/props";

export function Nope() {
  return (
    <>
      <Shape d="M63 10h74l53 53v74l-53 53H63l-53-53V63Z" fill={TOMATO} />
      <Line d="M67 20h66l47 47v66l-47 47H67l-47-47V67Z" color={CREAM} />
      <Shape d="M100 110Q84 150 90 190h47l33-33q2-28-14-47Z" fill={SMOKE} />
      <Head x={130} y={80} scale={0.92} turn={16} coat={COATS.grey} mouth="frown">
        <ShutEyes mood="calm" />
        <Line d="m-30-16 15-3M30-16l-15-3" width={3} />
      </Head>
      <Tube d="M104 162Q78 166 68 148" color={SMOKE} width={30} />
      <Patch d="M94 140h24v40H94Z" fill={SMOKE} />
      <Palm x={62} y={120} scale={2.15} turn={-10} />
    </>
  );
}

function Glove(place: Place) {
  return (
    <At {...place}>
      <rect x={-16} y={16} width={32} height={17} rx={5} fill={CREAM} />
      <Shape d="M-16 20C-32 6-30-28-2-28C22-28 27-12 24 0C34 4 28 20 16 20Z" fill={TOMATO} />
      <Shade d="M-16 20Q-24 12-25 2Q-4 20 27 12Q23 20 16 20" />
      <Line d="M24 0Q14-4 10 6" width={3} />
      <Line d="M-17-9q2-10 12-11" color={CREAM} />
    </At>
  );
}

export function Attack() {
  return (
    <>
      <At x={100} y={102}>
        <Patch d={starPath(9, 102, 62)} fill={MUSTARD} />
      </At>
      <Tube d="M122 132q38 4 42-24M86 134 60 156" color={GINGER} width={16} />
      <Shape d="M76 104Q64 140 72 166h62q8-28-6-62Z" fill={GINGER} />
      <Tube d="m86 176-6 11M122 176l8 11" color={GINGER} width={12} />
      <Shape d="M70 156h66l4 22h-32l-5-7-5 7H66Z" fill={TEAL} />
      <Head x={98} y={76} turn={-6} scale={1.08} coat={COATS.ginger} mouth="snarl" cross bare>
        <Sweatband />
        <BoredEyes slant={20} />
      </Head>
      <Glove x={166} y={100} turn={14} scale={0.95} flip />
      <Glove x={48} y={142} turn={-32} scale={1.35} />
    </>
  );
}

export function Targeted() {
  return (
    <>
      <Ball x={96} y={106} r={84} fill={TOMATO} />
      <Dot x={96} y={106} r={68} fill={CREAM} />
      <Dot x={96} y={106} r={53} fill={TOMATO} />
      <Line d="M96 14v24M96 174v22M4 106h22M166 106h22" width={6} />
      <Head x={96} y={118} turn={-5} coat={COATS.brown} mouth="wobble">
        <At x={-21} y={1}>
          <RoundEye x={5} y={-5} pupil={4.5} />
        </At>
        <At x={21} y={1}>
          <RoundEye x={-4} y={-6} pupil={4.5} />
        </At>
      </Head>
      <At x={97} y={92} turn={42}>
        <Shape d="M0-62-13-74v-22l13 12 13-12v22Z" fill={TEAL} />
        <Tube d="M0-10V-84" color={MUSTARD} width={4} />
        <Shape d="M-15 0C-14-18 14-18 15 0Q0 6-15 0Z" fill={SOOT} />
        <Line d="M-22-72q-4-8-2-16M22-66q5-6 4-14" width={3} />
      </At>
    </>
  );
}

export function Favor() {
  return (
    <>
      <Floor />
      <Tube d="M128 174q44 2 38-36" color={CREAM} width={11} />
      <Body x={100} y={118} fur={CREAM} />
      <Head x={98} y={82} scale={1.2} turn={-9} coat={COATS.white} mouth="wobble">
        <Blush />
        <PleadingEyes />
        <Line d="M-30-23q9 0 15-7M30-23q-9 0-15-7" width={3} />
      </Head>
      <Shape d="M62 146h76l10 36q-48 12-96 0Z" fill={TEAL} />
      <Ball x={100} y={146} r={38} ry={8} fill={SOOT} />
      <Fishbone x={100} y={171} scale={0.85} />
      <Paw x={56} y={158} turn={-80} />
      <Paw x={144} y={158} turn={80} />
      <Heart x={174} y={40} turn={16} scale={1.3} />
      <Heart x={22} y={128} turn={-18} scale={0.85} fill={PINK} />
    </>
  );
}
