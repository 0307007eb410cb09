/** Each expansion as a cardboard box, with its cat sitting in it. */
import type { ComponentChildren, FunctionComponent } from "preact";
import type { Expansion } from "../../generated/shapes";
import { Whirl } from "../cards/danger";
import { CREAM, FAWN, LILAC, LIME, PEACH, SAND, SKY, SOOT, TEAL, TOMATO } from "../palette";
import { COATS, dyed, Head, Pads, Paw } from "../parts/cat";
import { Blush, DizzyEyes, OddEyes, RoundEyes } from "../parts/face";
import { DogEars } from "../parts/hats";
import { At, Ball, Mirror, Shade, Shape } from "../parts/pen";
import { Bone } from "../parts/props";

function Carton({ fill, children }: { fill: string; children: ComponentChildren }) {
  return (
    <>
      <Ball x={100} y={100} r={92} fill={fill} />
      {children}
      <At x={100}>
        <Shape d="M-62 128H62v64H-62Z" fill={FAWN} />
        <Shade d="M-62 128H62v12H-62Z" />
        <Mirror>
          <Shape d="M62 128 94 146 84 164 62 152Z" fill={SAND} />
        </Mirror>
        <Ball y={164} r={19} fill={fill} line={3} />
        <Pads y={164} scale={0.7} fill={CREAM} />
      </At>
    </>
  );
}

function Grip({ fur }: { fur: string }) {
  return [56, 144].map((x) => <Paw key={x} x={x} y={130} scale={1.15} fur={fur} />);
}

function ImplodingBox() {
  return (
    <>
      <Carton fill={LILAC}>
        <Whirl x={100} y={100} scale={0.95} arms={9} fill={SOOT} />
        <Head x={100} y={88} scale={1.1} turn={-14} coat={dyed(LILAC)} mouth="gasp">
          <DizzyEyes />
        </Head>
      </Carton>
      <Grip fur={LILAC} />
    </>
  );
}

function StreakingBox() {
  return (
    <>
      <Carton fill={TEAL}>
        <Head x={100} y={86} scale={1.1} turn={6} coat={COATS.sphynx} mouth="teeth" bare>
          <Blush />
          <RoundEyes x={-5} pupil={4.5} />
        </Head>
      </Carton>
      <Grip fur={PEACH} />
    </>
  );
}

function BarkingBox() {
  return (
    <>
      <Carton fill={SKY}>
        <Head x={100} y={86} scale={1.1} turn={-5} coat={COATS.ginger} bare>
          <DogEars />
          <RoundEyes />
          <Bone y={28} scale={1.3} />
        </Head>
      </Carton>
      <Grip fur={CREAM} />
    </>
  );
}

function ZombieBox() {
  return (
    <>
      <Carton fill={TOMATO}>
        <Head x={100} y={86} scale={1.1} turn={9} coat={COATS.undead} mouth="blep">
          <OddEyes />
        </Head>
      </Carton>
      <Grip fur={LIME} />
    </>
  );
}

export const COVERS: Partial<Record<Expansion, FunctionComponent>> = {
  imploding: ImplodingBox,
  streaking: StreakingBox,
  barking: BarkingBox,
  zombie: ZombieBox,
};
