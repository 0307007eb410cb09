import { LILAC, MUSTARD, SKY, TEAL, TOMATO } from "./palette";
import { COATS, dyed, Head, Palm, Paw } from "./parts/cat";
import { BoredEyes, RoundEyes, ShutEyes } from "./parts/face";
import { At, Canvas, Line, Mirror, Shape } from "./parts/pen";
import { Drop, Puff, Sparkle, starPath } from "./parts/props";

const REACTIONS = {
  laugh: (
    <Head turn={-12} coat={dyed(MUSTARD)} mouth="laugh" bare>
      <ShutEyes mood="tight" />
      <Mirror>
        <Drop x={47} y={4} turn={-60} scale={1.4} />
      </Mirror>
    </Head>
  ),
  shock: (
    <Head coat={dyed(LILAC)} mouth="gasp" bare>
      <At y={-4} scale={1.15}>
        <RoundEyes pupil={2.5} />
      </At>
      <Mirror>
        <Paw x={38} y={30} turn={160} scale={1.25} />
      </Mirror>
    </Head>
  ),
  cry: (
    <Head coat={COATS.white} mouth="wobble" bare>
      <Mirror>
        <Shape d="M17 2h14q7 20 7 38 16 0 14 9H20q-7-5 3-9Q24 20 17 2Z" fill={SKY} line={3} />
        <Line d="M11-22q8 8 20 8" width={3} />
      </Mirror>
      <ShutEyes mood="calm" />
    </Head>
  ),
  angry: (
    <Head coat={dyed(TOMATO)} mouth="snarl" scale={0.95} y={3} cross bare>
      <BoredEyes slant={24} />
      <Puff x={-26} y={-55} scale={0.7} turn={-20} />
      <Puff x={24} y={-57} scale={0.85} turn={20} />
    </Head>
  ),
  clap: (
    <Head y={-5} scale={0.92} coat={dyed(SKY)} mouth="laugh" bare>
      <ShutEyes mood="happy" />
      <Mirror>
        <Sparkle x={54} y={44} />
      </Mirror>
      <At y={47} scale={0.9}>
        <Shape d={starPath(9, 20, 12, 0)} fill={MUSTARD} line={2.5} />
      </At>
      <Mirror>
        <Palm x={24} y={47} turn={-28} scale={0.72} />
      </Mirror>
    </Head>
  ),
  smug: (
    <Head turn={8} coat={dyed(TEAL)} mouth="smirk" bare>
      <BoredEyes x={5} slant={4} />
      <Line d="M11-17q10-12 21-2M-31-14l18 1" />
      <Sparkle x={46} y={22} scale={1.3} />
    </Head>
  ),
};

export type ReactionId = keyof typeof REACTIONS;
export const REACTION_IDS = Object.keys(REACTIONS) as ReactionId[];

export function Reaction({ id }: { id: ReactionId }) {
  return <Canvas box="-65 -70 130 130">{REACTIONS[id]}</Canvas>;
}
