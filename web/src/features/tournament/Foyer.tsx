import "../../words/night";
import { useEffect, useState } from "preact/hooks";
import { keepAwake } from "../../device/feedback";
import { language } from "../../device/preferences";
import { Link } from "../../router";
import type { SittingView, StandingLine } from "../../types";
import { Button, Glyph } from "../../ui/Button";
import { Profile } from "../../ui/Profile";
import { t } from "../../words";
import { useRuleSet } from "../decks/ruleSet";
import { TvLink } from "../lobby/Invite";
import { RulesDialog } from "../table/RulesDialog";
import type { AtTournament } from "./following";
import { Invitation } from "./Invitation";
import { NextStep, Removal } from "./NextStep";
import { ownNews } from "./news";
import { Sittings } from "./Sittings";
import { Headline, Standings } from "./Standings";

/** What a phone shows before, between and after its games; or, if `seated`, in a dialog over one. */
export function Foyer({ seated, ...at }: AtTournament & { seated?: boolean }) {
  const { following, tournament } = at;
  const { code, status, you, organising, takes_entries, standings, tables } = tournament;
  const [removing, setRemoving] = useState<StandingLine | null>(null);
  const [reading, setReading] = useState(false);
  useEffect(() => (status === "over" ? undefined : keepAwake()), [status === "over"]);
  const own = standings.find(({ id }) => id === you);
  const isDone = status === "over" || !own || own.state === "out";

  function link(table: SittingView) {
    // A replay is another page, from which a phone wouldn't go to its next table.
    const to = table.over
      ? isDone && table.game && `/g/${table.game}`
      : table.code && `/t/${code}/${table.code}`;
    return (
      to &&
      !seated && (
        <Link to={to} class="button">
          {t(table.over ? "cup.replay" : "cup.watch")}
        </Link>
      )
    );
  }

  const list = standings.length > 0 && (
    <section class="panel stack">
      <h2>{t(status === "gathering" ? "cup.players" : "cup.standings")}</h2>
      <Standings
        tournament={tournament}
        onRemove={organising && status !== "over" ? setRemoving : undefined}
      />
      {standings.length < tournament.standing_count && (
        <Button onClick={() => following.showAll()}>
          {t("cup.all", { count: tournament.standing_count })}
        </Button>
      )}
    </section>
  );
  const entry = takes_entries && you === null && <EntryForm {...at} />;
  return (
    <>
      <div class="columns">
        <div class="stack">
          <section class="panel stack">
            <Headline {...at} />
            <p class="cup-own" role="status">
              {ownNews(tournament)}
            </p>
            {!organising && entry}
          </section>
          {status === "gathering" && (you !== null || organising) && (
            <section class="panel stack">
              <h2>{t("lobby.invite")}</h2>
              <Invitation {...at} />
            </section>
          )}
          {status !== "gathering" && list}
        </div>
        <div class="stack">
          {status === "gathering" && list}
          {tables.length > 0 && <Sittings tables={tables} link={link} />}
          {status !== "gathering" && takes_entries && organising && (
            <section class="panel stack">
              <h2>{t("cup.latecomers")}</h2>
              <Invitation {...at} />
            </section>
          )}
          {organising && entry && <section class="panel">{entry}</section>}
          <div class="row">
            <Button icon="help" onClick={() => setReading(true)}>
              {t("rules.title")}
            </Button>
            {status !== "gathering" && (
              <a
                class="button"
                download
                href={`/api/tournaments/${code}/results.xlsx?lang=${language.value}`}
              >
                <Glyph name="download" />
                <span>{t("cup.results")}</span>
              </a>
            )}
            {status !== "gathering" && organising && <TvLink code={code} />}
          </div>
          {own && status !== "over" && (
            <Button icon="leave" tone="quiet" action="withdraw" onClick={() => setRemoving(own)}>
              {t("cup.leave")}
            </Button>
          )}
        </div>
      </div>
      <NextStep {...at} own={own} foot={seated ? "dialog-foot stack" : "page-foot"} />
      {removing && <Removal {...at} line={removing} onClose={() => setRemoving(null)} />}
      {reading && <TheRules {...at} onClose={() => setReading(false)} />}
    </>
  );
}

function EntryForm({ following, tournament: { status, rounds, organising } }: AtTournament) {
  return (
    <form class="stack" onSubmit={(event) => event.preventDefault()}>
      <Profile />
      {status !== "gathering" && <p>{t(rounds === null ? "cup.late.knockout" : "cup.late.points")}</p>}
      <Button submit tone={organising ? undefined : "main"} action="join" onClick={() => following.enter()}>
        {t(organising ? "cup.plays" : "cup.enter")}
      </Button>
    </form>
  );
}

function TheRules({ tournament, onClose }: AtTournament & { onClose: () => void }) {
  const set = useRuleSet(tournament.rules, tournament.table_size);
  return set && "deck" in set ? <RulesDialog set={set} onClose={onClose} /> : null;
}
