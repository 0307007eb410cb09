import { language } from "../../device/preferences";
import type { Review } from "../../types";
import { Glyph } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { t } from "../../words";
import { eventText } from "../../words/events";
import { type Cast, Cause, decisionOf, Jumps } from "./Moments";
import { mistakeText, reasonText } from "./telling";

/** Each player's luck and mistakes. A row opens on those mistakes, and on how the player went out. */
export function Scorecards({ review, cast }: { review: Review; cast: Cast }) {
  const names = cast.players.map((player) => player.name);
  const signed = new Intl.NumberFormat(language.value, { signDisplay: "exceptZero" });
  return (
    <div class="scorecards">
      {review.seats.map(({ luck, choices }, seat) => {
        const exits = review.explosions.filter((moment) => moment.seat === seat);
        const mistakes = review.mistakes.filter((mistake) => mistake.seat === seat);
        const earlier = mistakes.filter(
          ({ step }) => !exits.some((out) => out.cause === "mistake" && step === decisionOf(out).step),
        );
        const points = Math.round(luck * 100);
        return (
          <details key={seat}>
            <summary>
              <Face avatar={cast.players[seat].avatar} rival={cast.players[seat].rival} />
              <bdi>{names[seat]}</bdi>
              <small>
                {t("review.tally", {
                  count: mistakes.length,
                  choices: t("review.choices", { count: choices }),
                })}
              </small>
              <span class={points > 0 ? "fortune good" : "fortune"}>
                {t("review.luck", { points: signed.format(points) })}
              </span>
              <Glyph name="next" />
            </summary>
            <ul class="moments">
              {mistakes.length === 0 && <li>{t("review.clean", { name: names[seat] })}</li>}
              {earlier.map((mistake) => (
                <li key={mistake.step}>
                  <p>
                    <Cause cause="mistake" forced={false} /> {mistakeText(mistake, names)}
                  </p>
                  <Jumps
                    step={mistake.step}
                    seat={seat}
                    mistake={mistake}
                    shown={mistake.step + 1}
                    cast={cast}
                  />
                </li>
              ))}
              {exits.map((out) => {
                const exit = out.events.find((event) => event.type === "explode");
                return (
                  <li key={out.end}>
                    <p>
                      <Cause {...out} /> <b>{exit && eventText(exit, names, null)}</b>{" "}
                      {reasonText(out, names)}
                    </p>
                    <Jumps {...decisionOf(out)} shown={out.end} cast={cast} />
                  </li>
                );
              })}
            </ul>
          </details>
        );
      })}
    </div>
  );
}
