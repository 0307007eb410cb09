import { Reaction, type ReactionId } from "../../art";
import type { ShownReaction } from "../../client/chatter";
import { lazy } from "../../lazy";
import type { Player } from "../../types";
import { t } from "../../words";

const speech = lazy(() => import("./Speech"));

export function ReactionBubble({ shown, players }: { shown?: ShownReaction; players: Player[] }) {
  if (!shown) return null;
  if (shown.line) {
    const Speech = speech()?.Speech;
    return Speech ? <Speech key={shown.key} line={shown.line} /> : null;
  }
  const label = `${players[shown.seat]?.name}: ${t(`reaction.${shown.reaction}`)}`;
  return (
    <span key={shown.key} class="reaction" role="img" aria-label={label}>
      <Reaction id={shown.reaction as ReactionId} />
    </span>
  );
}
