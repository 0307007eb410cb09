import { useEffect, useState } from "preact/hooks";
import { type PlayedGame, playedGames, resultOf, updateGame } from "../device/games";
import { language } from "../device/preferences";
import { seatsAt } from "../device/seats";
import { api, attempt, RefusedError } from "../net/api";
import { Link, navigate } from "../router";
import type { TableState } from "../types";
import { Button, Glyph } from "../ui/Button";
import { listOf, t } from "../words";

const SHOWN_AT_FIRST = 5;
const MOST_UNFINISHED = 2;

function rivals({ players, seat }: PlayedGame): string {
  return listOf(players.filter((_, other) => other !== seat));
}

/** Learns how a game ended while this device was elsewhere. It asks without the token, which would mean "I'm here". */
async function catchUp(game: PlayedGame): Promise<void> {
  try {
    const { game: current, view } = await api<TableState>("GET", `/tables/${game.code}`);
    if (current !== game.id) updateGame(game.id, "over");
    else if (view?.winner != null) updateGame(game.id, resultOf(game.seat, view.winner));
  } catch (failure) {
    if (failure instanceof RefusedError && failure.refusal.code === "unknown_table")
      updateGame(game.id, "over");
  }
}

/** The way back to games that still hold a seat for this device. */
export function Unfinished() {
  const unfinished = playedGames.value.filter((game) => game.result === "playing");
  useEffect(() => unfinished.slice(0, SHOWN_AT_FIRST).forEach((game) => void catchUp(game)), []);
  const open = unfinished.filter((game) => seatsAt(game.code).tokens.length > 0);
  return (
    <>
      {open.slice(0, MOST_UNFINISHED).map((game) => (
        <Link key={game.id} to={`/t/${game.code}`} class="button resume">
          <Glyph name="play" />
          <span>
            {t("history.resume")}
            <small>{rivals(game)}</small>
          </span>
        </Link>
      ))}
    </>
  );
}

async function openRecord(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  const game = file && (await attempt(api<{ id: string }>("POST", "/games", { body: file })));
  input.value = "";
  if (game) navigate(`/g/${game.id}`);
}

export function History() {
  const [all, setAll] = useState(false);
  const games = playedGames.value.filter((game) => game.result !== "playing");
  const tally = (result: string) => ({ count: games.filter((game) => game.result === result).length });
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="panel stack">
      <h2>{t("history.title")}</h2>
      <p>
        {games.length > 0
          ? `${t("over.wins", tally("won"))} · ${t("history.losses", tally("lost"))}`
          : t("history.none")}
      </p>
      {games.length > 0 && (
        <ul class="history">
          {games.slice(0, all ? undefined : SHOWN_AT_FIRST).map((game) => (
            <li key={game.id}>
              <Link to={`/g/${game.id}`}>
                <b class={`result ${game.result}`}>{t(`history.${game.result}`)}</b>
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
      <label class="button file">
        <Glyph name="folder" />
        <span>{t("history.open")}</span>
        <input type="file" onChange={(event) => openRecord(event.currentTarget)} />
      </label>
    </section>
  );
}
