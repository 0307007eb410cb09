import { extras } from "./extras";
import type { SCENES as LAZY_SCENES } from "./extras/scenes";
import { CREAM, MUSTARD, PINK, SKY, SMOKE, SOOT, TEAL, TOMATO } from "./palette";
import { BombKitten } from "./parts/bomb";
import { Pads, Paw } from "./parts/cat";
import { BoredEyes, Muzzle, RoundEye, Snout } from "./parts/face";
import { At, Canvas, Dot, Line, Mirror, Patch, Shape } from "./parts/pen";
import { cloudPath, Drop, PlayingCard, Puff, Sparkle, starPath } from "./parts/props";

const SMOKE_PUFFS = [
  [-68, 56, 12],
  [-46, 68, 18],
  [70, 52, 10],
  [50, 68, 16],
] as const;

function Boom() {
  return (
    <>
      <Shape d={starPath(12, 97, 74, 0.06)} fill={TOMATO} />
      <Patch d={starPath(12, 83, 63, 0.06)} fill={MUSTARD} />
      <At y={8} turn={-7} scale={1.05}>
        <Shape
          d="M-40-16-46-60l16 10 10 14 6-14 8 10 8-16 7 16 9-8 3 12 11-14 14-10-5 44 17 2-12 11 14 11-15 4 7 14-16-1 1 14-14-6L0 54l-23-11-14 6 1-14-16 1 7-14-15-4 14-11-12-11Z"
          fill={SOOT}
        />
        <Mirror>
          <Patch d="m40-48-13 17 10 6Z" fill={PINK} />
          <Line d="m25 18 6-4 4 6 7-5M24 27l6 2 4-3 5 4" color={CREAM} width={2} />
        </Mirror>
        <At y={4}>
          <Muzzle fill={SMOKE} />
          <Snout mouth="wobble" />
        </At>
        <At x={-19} y={-5} scale={1.3}>
          <RoundEye pupil={2} />
        </At>
        <At x={20} y={-1} scale={0.85}>
          <RoundEye pupil={3} />
        </At>
        <Shape d="M46-56C28-58 36-72 40-76l4 6 4-18C54-76 66-60 46-56Z" fill={TOMATO} line={3} />
        <Dot x={47} y={-64} r={4} ry={5} fill={CREAM} />
      </At>
      {SMOKE_PUFFS.map(([x, y, radius]) => (
        <At key={x} x={x} y={y} turn={x}>
          <Shape d={cloudPath(7, radius)} fill={SMOKE} line={3} />
        </At>
      ))}
      <PlayingCard x={-74} y={-64} turn={-35} scale={0.7} fill={TEAL} />
      <PlayingCard x={80} y={-36} turn={50} scale={0.6} fill={SKY} />
    </>
  );
}

function Defused() {
  return (
    <>
      <Shape d={cloudPath(14, 84)} fill={TEAL} />
      <Dot r={74} fill={CREAM} />
      <BombKitten y={6} scale={0.82} mouth="frown" fuse="soggy">
        <BoredEyes white={MUSTARD} />
      </BombKitten>
      <Shape d="M-58 48H58Q58 94 0 94T-58 48Z" fill={SKY} />
      <rect x={-62} y={42} width={124} height={12} rx={6} fill={CREAM} />
      <Pads y={70} scale={0.6} fill={CREAM} />
      <Paw x={-30} y={44} fur={SOOT} />
      <Puff x={-58} y={36} scale={0.9} />
      <At x={54} y={27}>
        <Shape d="M-4-4C-16-20 10-28 8-8Q16-6 22-12C24 16-16 20-14 4Q-12-2-4-4Z" fill={MUSTARD} line={3} />
        <Shape d="m-8-15-9 3 10 3Z" fill={TOMATO} line={2.5} />
        <Dot x={-1} y={-14} r={1.8} />
      </At>
      <Drop x={20} y={-24} scale={0.8} />
      <Sparkle x={-60} y={-16} />
      <Sparkle x={60} y={-22} scale={0.8} />
    </>
  );
}

const SCENES = { boom: Boom, defused: Defused };

export type SceneId = keyof typeof SCENES | keyof typeof LAZY_SCENES;
export const SCENE_IDS = Object.keys(SCENES) as SceneId[];

function isAtHand(id: SceneId): id is keyof typeof SCENES {
  return id in SCENES;
}

export function Scene({ id }: { id: SceneId }) {
  const Picture = isAtHand(id) ? SCENES[id] : extras()?.SCENES[id];
  return <Canvas box="-100 -100 200 200">{Picture && <Picture />}</Canvas>;
}
