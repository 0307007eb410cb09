import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import type { CardId } from "../palette";
import { Canvas } from "../parts/pen";
import { Attack, Favor, Nope, Targeted } from "./actions";
import { Calico, Feral, Siamese, Sphynx, Tabby, Tuxedo } from "./cats";
import { Defuse, Imploding, ImplodingUp, Kitten } from "./danger";
import { Bottom, Reverse, Skip } from "./escapes";
import { Alter, Future, Shuffle } from "./pile";

const PICTURES: Record<CardId, FunctionComponent> = {
  kitten: Kitten,
  defuse: Defuse,
  nope: Nope,
  future: Future,
  attack: Attack,
  skip: Skip,
  favor: Favor,
  shuffle: Shuffle,
  tabby: Tabby,
  calico: Calico,
  siamese: Siamese,
  tuxedo: Tuxedo,
  sphynx: Sphynx,
  imploding: Imploding,
  imploding_up: ImplodingUp,
  reverse: Reverse,
  bottom: Bottom,
  feral: Feral,
  alter: Alter,
  targeted: Targeted,
};

export function CardArt({ card }: { card: CardId }) {
  const Picture = PICTURES[card];
  // Drawn once, not at every move: the pictures are most of the page.
  return useMemo(
    () => (
      <Canvas>
        <Picture />
      </Canvas>
    ),
    [Picture],
  );
}
