import { useState } from "preact/hooks";
import { countedGames, hasReplay, type PlayedGame, playedGames } from "../device/games";
import { language } from "../device/preferences";
import { api, failureText } from "../net/api";
import { Link, navigate } from "../router";
import { Button, Glyph } from "../ui/Button";
import { listOf, t } from "../words";

const SHOWN_AT_FIRST = 5;

function rivals({ players, seat }: PlayedGame): string {
  return listOf(players.filter((_, other) => other !== seat));
}

function OpenRecord() {
  const [problem, setProblem] = useState<{ file: string; failure: unknown } | null>(null);

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    await api<{ id: string }>("POST", "/games", { body: file }).then(
      (game) => navigate(`/g/${game.id}`),
      (failure) => setProblem({ file: file.name, failure }),
    );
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

/** The tally counts every real game; the list holds those whose replay is still kept. */
export function History() {
  const [all, setAll] = useState(false);
  const counted = countedGames();
  const wins = counted.filter((game) => game.result === "won").length;
  const games = playedGames.value.filter(hasReplay);
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="panel stack">
      <h2>{t("history.title")}</h2>
      <p>
        {games.length + counted.length > 0
          ? `${t("over.wins", { count: wins })} · ${t("history.losses", { count: counted.length - wins })}`
          : t("history.none")}
      </p>
      {games.length > 0 && (
        <ul class="history">
          {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
            <li key={game.id}>
              <Link to={`/g/${game.id}`}>
                <b class={`result ${game.kind ?? game.result}`}>{t(`history.${game.kind ?? game.result}`)}</b>
                <span>
                  <span>{rivals(game)}</span>
                  <small>{dates.format(game.date)}</small>
                </span>
                <Glyph name="replay" />
              </Link>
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
