/** The big moments. Each brings its own backdrop, so that its ink reads on a dark page too. */
import { BlackHole, WateringCan, Whirl } from "./cards/danger";
import { CREAM, GINGER, INK, LILAC, MUSTARD, PINK, SKY, SMOKE, SOOT, TEAL, TOMATO } from "./palette";
import { BombKitten } from "./parts/bomb";
import { COATS, Head, Pads, Palm, Paw } from "./parts/cat";
import { Blush, BoredEyes, RoundEye, ShutEyes } from "./parts/face";
import { Crown } from "./parts/hats";
import { At, Ball, Canvas, Dot, Line, Mirror, Patch, Shade, Shape, Tube } from "./parts/pen";
import { cloudPath, Drop, Fishbone, PlayingCard, Puff, Spark, Sparkle, Star, starPath } from "./parts/props";

function Boom() {
  return (
    <>
      <Shape d={starPath(12, 99, 68)} fill={TOMATO} />
      <At turn={15}>
        <Patch d={starPath(12, 80, 54)} fill={MUSTARD} />
      </At>
      <At y={2}>
        <Shape d={starPath(17, 58, 42)} fill={SOOT} />
      </At>
      <Head y={4} scale={0.9} turn={-6} coat={COATS.black} mouth="wobble" bare>
        <At x={-21} y={-4} scale={1.25}>
          <RoundEye pupil={2} />
        </At>
        <At x={21} y={0} scale={0.85}>
          <RoundEye pupil={3} />
        </At>
        <Mirror>
          <Line d="m30 16 8-4 4 6 9-5M29 24l7 3 5-3 6 5" color={CREAM} width={2} />
        </Mirror>
        <Spark x={44} y={-60} scale={0.6} />
      </Head>
      <Puff x={-48} y={58} scale={1.5} />
      <Puff x={48} y={60} scale={1.4} flip />
      <Puff y={68} scale={1.8} />
      <PlayingCard x={-72} y={-62} turn={-35} scale={0.65} fill={TEAL} />
      <PlayingCard x={80} y={-30} turn={50} scale={0.55} fill={SKY} />
    </>
  );
}

function Defused() {
  return (
    <>
      <Shape d={cloudPath(14, 84)} fill={TEAL} />
      <Dot r={70} fill={CREAM} opacity={0.45} />
      <BombKitten y={6} scale={0.82} mouth="frown" fuse="soggy">
        <BoredEyes white={MUSTARD} />
      </BombKitten>
      <Shape d="M-56 48H56L48 82Q0 92-48 82Z" fill={SKY} />
      <rect x={-62} y={42} width={124} height={12} rx={6} fill={CREAM} />
      <Pads y={70} scale={0.6} fill={CREAM} />
      <Paw x={-30} y={44} fur={SOOT} />
      <Puff x={-58} y={36} scale={0.9} />
      <At x={50} y={30}>
        <Shape d="M-4-4C-16-20 10-28 8-8Q16-6 22-12C24 16-16 20-14 4Q-12-2-4-4Z" fill={MUSTARD} line={3} />
        <Shape d="m-8-15-9 3 10 3Z" fill={TOMATO} line={2.5} />
        <Dot x={-1} y={-14} r={1.8} />
      </At>
      <Drop x={20} y={-30} scale={0.7} />
      <Sparkle x={-66} y={-16} fill={CREAM} />
      <Sparkle x={66} y={-22} fill={CREAM} scale={0.8} />
    </>
  );
}

function Win() {
  return (
    <>
      <Shape d={starPath(18, 97, 84, 0)} fill={LILAC} />
      <Dot r={72} fill={CREAM} opacity={0.45} />
      <Mirror>
        <Tube d="M24 26Q58 20 64-12" color={GINGER} width={11} />
        <Palm x={65} y={-20} scale={0.65} turn={12} />
        <Tube d="M36 40C68 32 62 66 26 64" color={MUSTARD} width={3} />
        <Star x={62} y={-58} fill={TOMATO} turn={20} />
      </Mirror>
      <Head y={-8} scale={0.9} turn={-5} coat={COATS.ginger} mouth="laugh" bare>
        <ShutEyes mood="happy" />
        <Blush />
        <Crown />
      </Head>
      <Shape d="M-42 32H42Q42 68 8 74v8h16v12H-24V82h16v-8Q-42 68-42 32Z" fill={MUSTARD} />
      <Line d="M-32 44q3 12 12 18" color={CREAM} />
      <rect x={-47} y={27} width={94} height={10} rx={5} fill={MUSTARD} />
      <Pads y={54} scale={0.7} fill={TOMATO} />
    </>
  );
}

function Implode() {
  return (
    <>
      <Ball r={94} fill={LILAC} />
      <Whirl fill={SOOT} arms={9} scale={0.98} />
      <Ball r={46} fill={MUSTARD} />
      <Dot r={39} />
      <At turn={28}>
        <Tube d="M0-10C-22-40 18-52 0-80" color={GINGER} width={9} />
        <Mirror>
          <Tube d="M16 0Q34-8 42-34" color={GINGER} width={13} />
          <Palm x={44} y={-40} turn={18} scale={0.66} />
        </Mirror>
        <Shape d="M-28 16C-36-30 36-30 28 16Q0 30-28 16Z" fill={GINGER} />
        <Line d="m-3-3 6 6m0-6-6 6" width={2.5} />
      </At>
      <PlayingCard x={-62} y={36} turn={-50} scale={0.7} />
      <PlayingCard x={46} y={60} turn={30} scale={0.5} fill={TEAL} />
      <Fishbone x={-14} y={70} turn={-20} scale={0.7} />
      <Sparkle x={-52} y={-56} fill={CREAM} />
    </>
  );
}

const SCENES = { boom: Boom, defused: Defused, win: Win, implode: Implode };

export type SceneId = keyof typeof SCENES;
export const SCENE_IDS = Object.keys(SCENES) as SceneId[];

export function Scene({ id }: { id: SceneId }) {
  const Picture = SCENES[id];
  return (
    <Canvas box="-100 -100 200 200">
      <Picture />
    </Canvas>
  );
}
