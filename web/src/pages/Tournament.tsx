/** A tournament's pages. A phone stays at the tournament's address, and each of its tables opens within it. */
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { failureText, isRefusal } from "../client/api";
import { buzz } from "../device/feedback";
import { seatsAt } from "../device/seats";
import { Banner, TournamentDock } from "../features/tournament/AtTable";
import { Board } from "../features/tournament/Board";
import { Foyer } from "../features/tournament/Foyer";
import { type Following, useFollowing } from "../features/tournament/following";
import { navigate } from "../router";
import { Dialog } from "../ui/Dialog";
import { useKeyedState } from "../ui/hooks";
import { Loading, Page, Problem } from "../ui/Page";
import { t } from "../words";
import { TablePage } from "./TablePage";
import { TvPage } from "./TvPage";
import "../features/tournament/tournament.css";

export { HomeNews } from "../features/tournament/HomeNews";
export { Setup } from "../features/tournament/Setup";

/** Time to see the last explosion, and then who won. */
const LINGER_MS = 11_000;

/** The table to show: `code`, and for a moment longer once that is null. */
function useLingering(code: string | null): string | null {
  const [last, setLast] = useState(code);
  useEffect(() => {
    const timer = setTimeout(() => setLast(code), code ? 0 : LINGER_MS);
    return () => clearTimeout(timer);
  }, [code]);
  return code ?? last;
}

export function TournamentPage({ code, watched }: { code: string; watched?: string }) {
  const following = useFollowing(code);
  const tournament = following.tournament.value;
  const due = tournament?.your_table ?? null;
  const own = useLingering(due);
  const [seenOut, setSeenOut] = useState<string | null>(null);
  const toFoyer = () => navigate(`/t/${code}`, "replace");
  const hasSeat = own !== null && own !== seenOut && seatsAt(own).tokens.length > 0;
  const shown = hasSeat ? own : watched;
  const [peeking, setPeeking] = useKeyedState(shown, false);
  useEffect(() => {
    if (!due || !hasSeat) return;
    buzz([120, 60, 120]);
    toFoyer();
  }, [due]);
  if (!tournament) return <NotYet following={following} />;

  const title = t("cup.title", { code });
  function done() {
    setSeenOut(own);
    toFoyer();
  }
  if (shown) {
    return (
      <>
        <TablePage
          key={shown}
          code={shown}
          strip={<Banner tournament={tournament} onOpen={() => setPeeking(true)} />}
          dock={(table, beat) => <TournamentDock {...{ tournament, table, beat }} onDone={done} />}
        />
        {peeking && (
          <Dialog title={title} onClose={() => setPeeking(false)}>
            <Foyer following={following} tournament={tournament} seated />
          </Dialog>
        )}
      </>
    );
  }
  return (
    <WithOutages following={following}>
      <Page title={title} class="lobby">
        <Foyer following={following} tournament={tournament} />
      </Page>
    </WithOutages>
  );
}

/** When one table decides it all, that game is the show. */
export function TournamentTv({ code }: { code: string }) {
  const following = useFollowing(code, true);
  const tournament = following.tournament.value;
  const final = useLingering(
    (tournament?.table_count === 1 &&
      tournament.advancing !== null &&
      tournament.tables.find(({ over }) => !over)?.code) ||
      null,
  );
  if (!tournament) return <NotYet following={following} />;
  if (final) return <TvPage key={final} code={final} isFinal strip={<Banner tournament={tournament} />} />;
  return (
    <WithOutages following={following}>
      <Board following={following} tournament={tournament} />
    </WithOutages>
  );
}

function NotYet({ following }: { following: Following }) {
  const failure = following.failure.value;
  return failure ? <Problem text={failureText(failure)} /> : <Loading />;
}

function WithOutages({ following, children }: { following: Following; children: ComponentChildren }) {
  const failure = following.failure.value;
  if (isRefusal(failure, "unknown_tournament")) return <Problem text={failureText(failure)} />;
  return (
    <>
      {children}
      <div role="status">{Boolean(failure) && <p class="offline">{t("net.reconnecting")}</p>}</div>
    </>
  );
}
