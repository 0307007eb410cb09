import { classes } from "../../ui/Button";

/** The way that play goes round, on either side of the piles. `Odds` says it in words. */
export function Arrows({ reversed }: { reversed: boolean }) {
  return (
    <div class={classes("arrows", reversed && "reversed")} aria-hidden="true">
      {["left", "right"].map((side) => (
        <svg key={side} class={side} viewBox="0 0 30 100" aria-hidden="true">
          <path d="M24 94Q-6 50 23 7M8 11 24 5 27 22" />
        </svg>
      ))}
    </div>
  );
}
