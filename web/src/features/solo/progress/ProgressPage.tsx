import { useEffect } from "preact/hooks";
import { solvedCount, streak, useToday } from "../../../device/days";
import { countedGames, hasReplay, type ReviewedGame } from "../../../device/games";
import { climbed } from "../../../device/progress";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import { percent, t } from "../../../words";
import { SoloNav } from "../SoloNav";
import { Backup } from "./Backup";
import { LuckAndSkill, Mistakes, Wins } from "./charts";
import { learnOpponents, useReviewing } from "./filling";
import { People } from "./People";

const REVIEWS_AT_A_TIME = 5;

export function ProgressPage() {
  const games = countedGames();
  const reviewed = games.filter((game): game is ReviewedGame => game.review !== undefined);
  const unreviewed = games.filter((game) => !game.review && hasReplay(game)).slice(0, REVIEWS_AT_A_TIME);
  const { share, review } = useReviewing();
  useEffect(() => void learnOpponents(games), []);
  const metOnlyPeople =
    games.length > 0 && games.every(({ against }) => against?.every((one) => one === "person"));
  const totals = {
    wins: games.filter(({ result }) => result === "won").length,
    rungs: Object.keys(climbed.value).length,
    puzzles: solvedCount(),
    streak: streak(useToday()),
  };
  return (
    <Page title={t("history.progress")} class="narrow solo">
      <ul class="panel totals">
        {Object.entries(totals).map(([name, count]) => (
          <li key={name} data-total={name}>
            <b>{count}</b>
            <small>{t(`progress.total.${name}`)}</small>
          </li>
        ))}
      </ul>
      <People games={games} />
      {!metOnlyPeople && (
        <section class="panel stack">
          <h2>{t("progress.wins")}</h2>
          {games.length > 0 ? <Wins games={games} /> : <p>{t("progress.wins.none")}</p>}
        </section>
      )}
      <section class="panel stack">
        <h2>{t("progress.mistakes")}</h2>
        {reviewed.length > 0 ? <Mistakes games={reviewed} /> : <p>{t("progress.mistakes.none")}</p>}
        {games.length > reviewed.length && (
          <small>{t("progress.reviewed", { some: reviewed.length, all: games.length })}</small>
        )}
        {unreviewed.length > 0 && (
          <Button action="review-more" onClick={() => review(unreviewed)}>
            {share !== null
              ? `${t("progress.reviewing")} ${percent(share)}`
              : t("progress.review", { count: unreviewed.length })}
          </Button>
        )}
      </section>
      <section class="panel stack">
        <h2>{t("progress.luck")}</h2>
        {reviewed.length > 0 ? <LuckAndSkill games={reviewed} /> : <p>{t("progress.luck.none")}</p>}
      </section>
      <Backup />
      <SoloNav from="progress" />
    </Page>
  );
}
