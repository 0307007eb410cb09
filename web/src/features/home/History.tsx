import { useState } from "preact/hooks";
import { api, failureText } from "../../client/api";
import { countedGames, hasReplay, type PlayedGame, playedGames, rememberOpened } from "../../device/games";
import { language } from "../../device/preferences";
import { isCounted } from "../../device/store/history";
import { Link, navigate } from "../../router";
import { Button, Glyph } from "../../ui/Button";
import { listOf, t } from "../../words";

const SHOWN_AT_FIRST = 5;

function rivals({ players, seat }: PlayedGame): string {
  return listOf(players.filter((_, other) => other !== seat));
}

function OpenRecord() {
  const [problem, setProblem] = useState<{ file: string; failure: unknown } | null>(null);

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    try {
      const { id } = await api("POST /games", { body: file });
      rememberOpened(await api("GET /games/{id}", { at: { id } }));
      navigate(`/g/${id}`);
    } catch (failure) {
      setProblem({ file: file.name, failure });
    }
    input.value = "";
  }

  return (
    <>
      <label class="button file">
        <Glyph name="folder" />
        <span>{t("history.open")}</span>
        <input type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      {problem && (
        <p class="warning" role="alert" ref={(line) => line?.scrollIntoView({ block: "nearest" })}>
          {t("history.refused", { file: problem.file, reason: failureText(problem.failure) })}
        </p>
      )}
    </>
  );
}

/** A game whose replay isn't there yet, or no longer, is a line that leads nowhere. */
function Line({ game, date }: { game: PlayedGame; date: string }) {
  const label = game.kind ?? game.result;
  const words = (
    <>
      <b class={`result ${label}`}>{t(`history.${label}`)}</b>
      <span>
        <span>{rivals(game)}</span>
        <small>{date}</small>
      </span>
    </>
  );
  if (!hasReplay(game)) return <div>{words}</div>;
  return (
    <Link to={`/g/${game.id}`}>
      {words}
      <Glyph name="replay" />
    </Link>
  );
}

/** Every game that the tally counts is in the list. */
export function History() {
  const [all, setAll] = useState(false);
  const counted = countedGames();
  const wins = counted.filter((game) => game.result === "won").length;
  const games = playedGames.value.filter((game) => isCounted(game) || hasReplay(game));
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="panel stack">
      <h2>{t("history.title")}</h2>
      <p>
        {games.length > 0
          ? `${t("over.wins", { count: wins })} · ${t("history.losses", { count: counted.length - wins })}`
          : t("history.none")}
      </p>
      {games.length > 0 && (
        <ul class="history">
          {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
            <li key={game.id}>
              <Line game={game} date={dates.format(game.date)} />
            </li>
          ))}
        </ul>
      )}
      {!all && games.length > SHOWN_AT_FIRST && (
        <Button tone="quiet" onClick={() => setAll(true)}>
          {t("history.all")}
        </Button>
      )}
      <Link to="/solo/progress" class="button">
        {t("history.progress")}
      </Link>
      <OpenRecord />
    </section>
  );
}
