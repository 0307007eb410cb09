import { Scene } from "../../../art";
import { Blast, Vortex } from "../../../art/backdrops";
import { implodes } from "../../../cards";
import type { CardId, Player } from "../../../types";
import { Face } from "../../../ui/Card";

export function exitKind(card: CardId | null | undefined): "boom" | "implode" | "bitten" {
  return card === null ? "bitten" : card && implodes(card) ? "implode" : "boom";
}

/** A player's own face, in whatever put them out. A bark has no `card`. */
export function Fallen({ player, card }: { player: Player; card?: CardId | null }) {
  const kind = exitKind(card);
  return (
    <span class={`fallen ${kind}`}>
      <span class="fallen-back">
        {kind === "boom" ? <Blast /> : kind === "implode" ? <Vortex /> : <Scene id="bark" />}
      </span>
      <span class="fallen-face">
        <Face avatar={player.avatar} rival={player.rival} />
        {kind === "boom" && <i class="soot" />}
      </span>
    </span>
  );
}
