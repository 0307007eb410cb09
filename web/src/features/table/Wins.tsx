import { classes } from "../../ui/Button";
import { t } from "../../words";

const MOST_PIPS = 7;

/** A player's wins: pips towards the match if it is a short one, or else a number. */
export function Wins({ wins, firstTo }: { wins: number; firstTo: number | null }) {
  const pips = firstTo && firstTo <= MOST_PIPS ? firstTo : 0;
  if (!pips && wins === 0) return null;
  const words = t("over.wins", { count: wins });
  return (
    <span class="seat-wins" role="img" aria-label={words}>
      {Array.from({ length: pips }, (_, index) => (
        <i key={index} class={classes(index < wins && "won")} />
      ))}
      {!pips && (firstTo ? `${wins} / ${firstTo}` : words)}
    </span>
  );
}
