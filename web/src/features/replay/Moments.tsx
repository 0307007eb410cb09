import type { Mistake, Moment, Player } from "../../types";
import { Button, classes, Glyph } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { percent, t } from "../../words";
import { eventText } from "../../words/events";
import { reasonText } from "./telling";

/** Who played, where the replay stands, and how to take it somewhere. */
export interface Cast {
  players: Player[];
  step: number;
  onShow: (step: number) => void;
  onPlay: (step: number, seat: number, mistake?: Mistake) => void;
}

export function MomentList({ moments, cast }: { moments: Moment[]; cast: Cast }) {
  const names = cast.players.map((player) => player.name);
  return (
    <ol class="moments">
      {moments.map((moment, index) => {
        const { start, end, seat, before, after } = moment;
        const shift = { name: names[seat], before: percent(before), after: percent(after) };
        return (
          <li key={end} class={classes(start < cast.step && cast.step <= end && "current")}>
            <div class="moment-head">
              <b class="number">{index + 1}</b>
              <Cause {...moment} />
              <span class="shift" role="img" aria-label={t("review.shift", shift)}>
                <Face avatar={cast.players[seat].avatar} rival={cast.players[seat].rival} />
                {shift.before} <Glyph name="right" /> <b>{shift.after}</b>
              </span>
            </div>
            <p>
              <b>{moment.events.map((event) => eventText(event, names, null)).join(" ")}</b>{" "}
              {reasonText(moment, names)}
            </p>
            <Jumps {...decisionOf(moment)} shown={end} cast={cast} />
          </li>
        );
      })}
    </ol>
  );
}

/** The choice to take again: the mistake, if there was one. */
export function decisionOf({ start, reason }: Moment): { step: number; seat: number; mistake?: Mistake } {
  return {
    step: start,
    ...reason.args,
    mistake: reason.code === "mistake" ? (reason.args as Mistake) : undefined,
  };
}

export function Cause({ cause, forced }: Pick<Moment, "cause" | "forced">) {
  return <span class={`cause ${cause}`}>{t(`review.cause.${forced ? "forced" : cause}`)}</span>;
}

export function Jumps({
  step,
  seat,
  shown,
  cast,
  mistake,
}: {
  mistake?: Mistake;
  step: number;
  seat: number;
  shown: number;
  cast: Cast;
}) {
  return (
    <div class="row">
      <Button icon="eye" action="show" onClick={() => cast.onShow(shown)}>
        {t("review.at_move", { move: shown })}
      </Button>
      <Button action="retry" onClick={() => cast.onPlay(step, seat, mistake)}>
        {t(mistake ? "retry.title" : "replay.play_from_here")}
      </Button>
    </div>
  );
}
