import { CARD_COLORS, type CardId, MUSTARD, SOOT, TEAL } from "./palette";
import { COATS, Head } from "./parts/cat";
import { RoundEyes } from "./parts/face";
import { Canvas, Dot, Patch } from "./parts/pen";

export type ReactionId = "laugh" | "shock" | "cry" | "angry" | "clap" | "smug";
export type SceneId = "boom" | "defused" | "win" | "implode";
const coats = Object.values(COATS);

function Portrait({ index, fill }: { index: number; fill?: string }) {
  return (
    <Canvas>
      {fill && <Dot x={100} y={100} r={100} fill={fill} />}
      <Head x={100} y={112} scale={1.3} coat={coats[index % coats.length] ?? COATS.white} mouth="smile">
        <RoundEyes />
      </Head>
    </Canvas>
  );
}

export const CardArt = ({ card }: { card: CardId }) => <Portrait index={Object.keys(CARD_COLORS).indexOf(card)} />;
export const Avatar = ({ index }: { index: number }) => <Portrait index={index} fill={TEAL} />;
export const Logo = () => <Portrait index={4} fill={MUSTARD} />;
export const Reaction = ({ id }: { id: ReactionId }) => <Portrait index={id.length} fill={MUSTARD} />;
export const Scene = ({ id }: { id: SceneId }) => <Portrait index={id.length} fill={MUSTARD} />;
export const CardBack = () => (
  <Canvas box="0 0 200 280">
    <Patch d="M0 0H200V280H0Z" fill={SOOT} />
  </Canvas>
);
