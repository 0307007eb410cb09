import { useEffect, useState } from "preact/hooks";
import { Logo } from "../../art";
import { keepAwake } from "../../device/feedback";
import { t } from "../../words";
import type { AtTournament } from "./following";
import { Invitation } from "./Invitation";
import { Sittings } from "./Sittings";
import { Headline, Standings } from "./Standings";

const PAGE_MS = 8000;
const LINES = 12;
const NAMES = 36;
const TABLES = 6;

/** A TV can't scroll, so a long list is shown a page at a time. */
function usePage<T>(all: T[], size: number, since: string): T[] {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    setTurns(0);
    const timer = setInterval(() => setTurns((turns) => turns + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [since]);
  const first = (turns % Math.max(1, Math.ceil(all.length / size))) * size;
  return all.slice(first, first + size);
}

/** The tournament for a big screen. */
export function Board(at: AtTournament) {
  const { tournament } = at;
  const { status, standings, tables, takes_entries } = tournament;
  useEffect(keepAwake, []);
  const lines = usePage(status === "over" ? standings.slice(0, LINES) : standings, LINES, status);
  const liveFirst = [...tables].sort((one, other) => Number(one.over) - Number(other.over));
  const shownTables = usePage(liveFirst, TABLES, status);
  const brand = (
    <h1 class="brand">
      <Logo />
      Gatitos
    </h1>
  );
  if (status === "gathering") {
    return (
      <main class="cup-board gathering">
        <div class="stack">
          {brand}
          <section class="panel stack">
            <h2>{t("tv.join")}</h2>
            <Invitation {...at} brief />
          </section>
        </div>
        <section class="panel stack">
          <Headline {...at} />
          <Standings tournament={tournament} lines={standings.slice(-NAMES)} />
        </section>
      </main>
    );
  }
  return (
    <main class="cup-board" data-status={status}>
      <div class="stack">
        {brand}
        <section class="panel stack">
          <h2>{t("cup.standings")}</h2>
          <Standings tournament={tournament} lines={lines} />
        </section>
      </div>
      <div class="stack">
        <div class="cup-top">
          <Headline {...at} />
          {takes_entries && <Invitation {...at} brief />}
        </div>
        {status !== "over" && <Sittings tables={shownTables} />}
      </div>
    </main>
  );
}
