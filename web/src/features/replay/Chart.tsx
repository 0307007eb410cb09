import { useMemo } from "preact/hooks";
import { GINGER, LILAC, LIME, MUSTARD, PINK, SAND, SKY, SMOKE, TEAL, TOMATO } from "../../art/palette";
import type { Player, Review } from "../../types";
import { Glyph } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { percent, t } from "../../words";
import { Scrub } from "./Controls";
import type { Playback } from "./playback";

const COLORS = [SKY, MUSTARD, LILAC, LIME, PINK, TEAL, SAND, TOMATO, SMOKE, GINGER];
/** The width, out of 100, of the lead-in where all are even and the faces sit. Also in review.css. */
const LEAD = 12;

interface ChartProps {
  review: Review;
  players: Player[];
  last: number;
  playback: Playback;
}

/** Out of 100, from the top: where the band of `seat` begins. */
function edge(shares: number[], seat: number): number {
  return seat === shares.length ? 100 : 100 * shares.slice(0, seat).reduce((sum, share) => sum + share, 0);
}

/** A band a player, as thick as their chance. Each starts from its face, so colour is never needed. */
export function Chart({ review, players, last, playback }: ChartProps) {
  const across = (step: number) => LEAD + ((100 - LEAD) * step) / Math.max(last, 1);
  const sharesAt = (step: number) =>
    (review.chances.filter((point) => point.step <= step).at(-1) ?? review.chances[0]).shares;
  const bands = useMemo(() => {
    const even = players.map(() => 1 / players.length);
    const points: [number, number[]][] = [
      [0, even],
      [LEAD - 2, even],
      ...review.chances.map(({ step, shares }): [number, number[]] => [across(step), shares]),
      [100, sharesAt(last)],
    ];
    const line = (seat: number) => points.map(([x, shares]) => `${x},${edge(shares, seat)}`);
    return players.map((_, seat) => (
      <polygon
        key={seat}
        points={[...line(seat), ...line(seat + 1).reverse()].join(" ")}
        fill={COLORS[seat]}
      />
    ));
  }, [review]);
  const now = sharesAt(playback.step);
  const readout = players.map(({ name }, seat) => `${name} ${percent(now[seat])}`).join(", ");
  return (
    <>
      <div class="chart" style={{ "--players": players.length }}>
        <div aria-hidden="true">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            {bands}
          </svg>
          <div class="chart-faces">
            {players.map((player, seat) => (
              <Face key={seat} avatar={player.avatar} rival={player.rival} />
            ))}
          </div>
          {review.swings.map(({ end }, index) => (
            <i key={end} class="chart-swing" style={{ "--at": `${across(end)}%`, "--after": 2 - index }}>
              <b>{index + 1}</b>
            </i>
          ))}
          {review.explosions.map(({ end, seat }) => (
            <span
              key={end}
              class="chart-out"
              style={{ left: `${across(end)}%`, top: `${edge(sharesAt(end), seat)}%` }}
            >
              <Glyph name="close" />
            </span>
          ))}
          <i class="chart-now" style={{ left: `${across(playback.step)}%` }} />
        </div>
        <Scrub label={t("review.chart")} last={last} playback={playback} detail={readout} />
      </div>
      {review.chances[0].step > 0 && (
        <small>{t("review.partial", { move: review.chances[0].step + 1 })}</small>
      )}
      {review.forfeits?.map((seat) => (
        <small key={seat}>{t("review.forfeited", { name: players[seat].name })}</small>
      ))}
      <ul class="legend">
        {players.map((player, seat) => (
          <li key={seat} style={{ "--band": COLORS[seat] }}>
            <Face avatar={player.avatar} rival={player.rival} />
            <bdi>{player.name}</bdi>
            <b>{percent(now[seat])}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
