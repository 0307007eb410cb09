import { useEffect } from "preact/hooks";
import { sound } from "../../device/feedback";
import type { StandingLine, TournamentView } from "../../types";
import { Button, classes, Glyph } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { useSecondsUntil } from "../../ui/hooks";
import { t } from "../../words";
import type { AtTournament } from "./following";
import { headline } from "./news";

export function Headline({ following, tournament }: AtTournament) {
  const { title, detail } = headline(tournament, useSecondsUntil(following.breakEnds));
  const champion = tournament.standings.find(({ id }) => id === tournament.champion);
  useEffect(() => {
    if (champion) sound("win");
  }, [champion?.id]);
  return (
    <header class="cup-headline">
      {champion && (
        <span class="cup-champion">
          <Face avatar={champion.avatar} />
          <Glyph name="trophy" />
        </span>
      )}
      <h2>{champion ? t("cup.champion", { name: champion.name }) : title}</h2>
      <p>{detail}</p>
    </header>
  );
}

interface StandingsProps {
  tournament: TournamentView;
  lines?: StandingLine[];
  onRemove?: (line: StandingLine) => void;
}

export function Standings({ tournament, lines = tournament.standings, onRemove }: StandingsProps) {
  const { status, rounds, you } = tournament;
  const isRanked = tournament.standings.some(({ places }) => places.some(Boolean));
  const isUndecided = ({ state }: StandingLine) => rounds === null && status !== "over" && state === "in";
  function stateOf({ state }: StandingLine) {
    const isWorthSaying = state === "left" || (status !== "over" && (rounds === null || state === "resting"));
    return isWorthSaying && state !== "in" ? state : undefined;
  }
  return (
    <ol class="cup-standings">
      {lines.map((line) => {
        const state = stateOf(line);
        return (
          <li key={line.id} class={classes(state && "faded")} aria-current={line.id === you}>
            {isRanked && <b class="cup-rank">{isUndecided(line) ? "" : line.rank}</b>}
            <Face avatar={line.avatar} />
            <bdi>{line.name}</bdi>
            {state && <small>{t(`cup.state.${state}`)}</small>}
            {rounds !== null && line.wins > 0 && (
              <small class="cup-wins" role="img" aria-label={t("over.wins", { count: line.wins })}>
                <Glyph name="trophy" />
                {line.wins}
              </small>
            )}
            {isRanked && rounds !== null && <b>{t("cup.pts", { count: line.points })}</b>}
            {onRemove && line.state !== "left" && line.id !== you && (
              <Button
                icon="close"
                tone="quiet"
                label={t("cup.remove", { name: line.name })}
                onClick={() => onRemove(line)}
              />
            )}
          </li>
        );
      })}
    </ol>
  );
}
