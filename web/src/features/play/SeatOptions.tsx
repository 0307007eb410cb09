import { Face } from "../../ui/Card";
import type { Guard } from "../../ui/question";
import { t } from "../../words";
import type { Turn } from "./turn";

interface SeatOptionsProps {
  turn: Turn;
  seats: number[];
  action: "target" | "ask" | "guess";
  /** For a choice that is a question of its own. */
  guard?: Guard;
  onPick: (seat: number) => void;
}

/** Players to choose from. A target also shows how many cards they hold, and whether they are out. */
export function SeatOptions({ turn, seats, action, guard, onPick }: SeatOptionsProps) {
  const { view, players, names } = turn;
  return (
    <div class={seats.length > 4 ? "options many" : "options"}>
      {seats.map((seat) => (
        <button
          key={seat}
          type="button"
          class="option"
          data-action={action}
          {...guard}
          onClick={() => onPick(seat)}
        >
          <Face avatar={players[seat].avatar} rival={players[seat].rival} />
          <bdi>{names[seat]}</bdi>
          {action === "target" && (
            <small>
              {!view.alive.includes(seat) && `${t("seat.out")} · `}
              {t("table.cards", { count: view.hand_sizes[seat] })}
            </small>
          )}
        </button>
      ))}
    </div>
  );
}
