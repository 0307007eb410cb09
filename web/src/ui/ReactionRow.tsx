import { Reaction } from "../art";
import type { Reaction as ReactionId } from "../types";
import { t } from "../words";

const REACTIONS = ["laugh", "shock", "cry", "angry", "clap", "smug"] as const;

export function ReactionRow({ onReact }: { onReact: (reaction: ReactionId) => void }) {
  return (
    <div class="reactions">
      {REACTIONS.map((id) => (
        <button key={id} type="button" aria-label={t(`reaction.${id}`)} onClick={() => onReact(id)}>
          <Reaction id={id} />
        </button>
      ))}
    </div>
  );
}
