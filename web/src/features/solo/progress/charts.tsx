import type { PlayedGame, ReviewedGame } from "../../../device/games";
import { language } from "../../../device/preferences";
import { hasMessage, t } from "../../../words";
import { isCharacter, OpponentFace, opponentName } from "../rivals/Rivals";

const LEVELS = ["random", "easy", "normal", "hard"];
const MOST_BARS = 20;
const MOST_DOTS = 60;

function figure(value: number, options?: Intl.NumberFormatOptions): string {
  return new Intl.NumberFormat(language.value, { maximumFractionDigits: 1, ...options }).format(value);
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Levels in their order, then characters, then games whose opponents aren't known. */
export function Wins({ games }: { games: PlayedGame[] }) {
  const against = (game: PlayedGame) => game.against ?? ["unknown"];
  const characters = [...new Set(games.flatMap(against))].filter(isCharacter);
  return (
    <ul class="wins">
      {[...LEVELS, ...characters, "unknown"].map((opponent) => {
        const met = games.filter((game) => against(game).includes(opponent));
        const won = met.filter(({ result }) => result === "won").length;
        if (met.length === 0) return null;
        const own = `progress.against.${opponent}`;
        return (
          <li key={opponent} data-opponent={opponent}>
            <OpponentFace opponent={opponent} />
            <b>{hasMessage(own) ? t(own) : opponentName(opponent)}</b>
            <span>{t("progress.won_of", { won, all: met.length })}</span>
            <i style={{ "--share": won / met.length }} />
          </li>
        );
      })}
    </ul>
  );
}

/** `games` are newest first, as the device keeps them. */
export function Mistakes({ games }: { games: ReviewedGame[] }) {
  const counts = games
    .slice(0, MOST_BARS)
    .map(({ review }) => review.mistakes)
    .reverse();
  const most = Math.max(1, ...counts);
  const half = Math.floor(counts.length / 2);
  return (
    <>
      <div class="bars" role="img" aria-label={t("progress.mistakes.label", { counts: counts.join(", ") })}>
        {counts.map((count, index) => (
          <span key={index} style={{ "--share": count / most }}>
            {count}
          </span>
        ))}
      </div>
      <small class="axis" aria-hidden="true">
        <span>{t("progress.older")}</span>
        <span>{t("progress.newer")}</span>
      </small>
      <p>
        {half < 3
          ? t("progress.mistakes.mean", { mean: figure(mean(counts)) })
          : t("progress.mistakes.trend", {
              half,
              now: figure(mean(counts.slice(-half))),
              before: figure(mean(counts.slice(-2 * half, -half))),
            })}
      </p>
    </>
  );
}

/** Each game by its luck, across, and by its share of sound choices, upwards. */
export function LuckAndSkill({ games }: { games: ReviewedGame[] }) {
  const dots = games.slice(0, MOST_DOTS).map(({ id, result, review: { luck, mistakes, choices } }) => ({
    id,
    luck,
    won: result === "won",
    skill: choices > 0 ? Math.max(0, 1 - mistakes / choices) : 1,
  }));
  const reach = Math.max(0.5, ...dots.map(({ luck }) => Math.abs(luck)));
  const floor = Math.min(0.7, Math.floor(Math.min(...dots.map(({ skill }) => skill)) * 10) / 10);
  const share = (value: number) => figure(value, { style: "percent", maximumFractionDigits: 0 });
  const summary = t("progress.luck.summary", {
    luck: figure(mean(dots.map(({ luck }) => luck * 100)), {
      signDisplay: "exceptZero",
      maximumFractionDigits: 0,
    }),
    skill: share(mean(dots.map(({ skill }) => skill))),
    count: dots.length,
  });
  return (
    <>
      <small>{t("progress.luck.about")}</small>
      <div class="scatter" role="img" aria-label={summary}>
        <small>{share(1)}</small>
        <small>{share(floor)}</small>
        <div>
          {dots.map(({ id, luck, skill, won }) => (
            <i
              key={id}
              class={won ? "dot won" : "dot"}
              style={{ left: `${50 + (50 * luck) / reach}%`, top: `${(100 * (1 - skill)) / (1 - floor)}%` }}
            />
          ))}
        </div>
      </div>
      <small class="axis" aria-hidden="true">
        <span>{t("progress.unlucky")}</span>
        <span class="key">
          <i class="dot won" /> <span>{t("history.won")}</span> <i class="dot" />{" "}
          <span>{t("history.lost")}</span>
        </span>
        <span>{t("progress.lucky")}</span>
      </small>
      <p>{summary}</p>
    </>
  );
}
