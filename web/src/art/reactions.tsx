import { CREAM, LILAC, MUSTARD, PINK, SKY, TEAL, TOMATO } from "./palette";
import { Head, Palm, Paw } from "./parts/cat";
import { Blush, BoredEyes, Muzzle, RoundEyes, Shades, ShutEyes } from "./parts/face";
import { At, Canvas, Line, Mirror, Shape } from "./parts/pen";
import { Drop, Puff, Sparkle } from "./parts/props";

function coat(fur: string) {
  return { fur, marks: <Muzzle /> };
}

const REACTIONS = {
  laugh: (
    <Head turn={-12} coat={coat(MUSTARD)} mouth="laugh" bare>
      <ShutEyes mood="tight" />
      <Mirror>
        <Drop x={47} y={4} turn={-60} scale={1.4} />
      </Mirror>
    </Head>
  ),
  shock: (
    <Head coat={coat(LILAC)} mouth="gasp" bare>
      <At y={-4} scale={1.15}>
        <RoundEyes pupil={2.5} />
      </At>
      <Mirror>
        <Paw x={38} y={30} turn={160} scale={1.25} />
      </Mirror>
    </Head>
  ),
  cry: (
    <Head coat={coat(SKY)} mouth="wobble" bare>
      <Mirror>
        <Shape d="M20 2h13q4 24 6 38 14 2 12 8H20q-6-4 2-8Z" fill={CREAM} line={3} />
        <Line d="M11-22q8 8 20 8" width={3} />
      </Mirror>
      <ShutEyes mood="calm" />
    </Head>
  ),
  angry: (
    <Head coat={coat(TOMATO)} mouth="snarl" scale={0.95} y={3} cross bare>
      <BoredEyes slant={24} />
      <Puff x={-26} y={-55} scale={0.7} turn={-20} />
      <Puff x={24} y={-57} scale={0.85} turn={20} />
    </Head>
  ),
  clap: (
    <Head y={-5} scale={0.92} coat={coat(PINK)} mouth="smile" bare>
      <ShutEyes mood="happy" />
      <Mirror>
        <Palm x={15} y={46} turn={-20} scale={0.8} />
        <Sparkle x={52} y={42} />
      </Mirror>
    </Head>
  ),
  smug: (
    <Head turn={8} coat={coat(TEAL)} mouth="smirk" bare>
      <Shades />
      <Sparkle x={46} y={-16} scale={1.3} />
    </Head>
  ),
};

export type ReactionId = keyof typeof REACTIONS;
export const REACTION_IDS = Object.keys(REACTIONS) as ReactionId[];

export function Reaction({ id }: { id: ReactionId }) {
  return <Canvas box="-65 -70 130 130">{REACTIONS[id]}</Canvas>;
}
