import { isInPlay } from "../../../cards";
import { attempt } from "../../../client/api";
import type { AtTable } from "../../../client/session";
import { Link } from "../../../router";
import type { RungResult, View } from "../../../types";
import { Button, SteadyButton } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { t } from "../../../words";
import { Panel } from "../../play/frame";
import { Game } from "../../play/Game";
import { afterGameMs, skipToEnd } from "../../play/solo";
import { begin } from "../begin";
import { Talk } from "../rivals/Talk";
import { Briefing, Goal, rungTitle } from "./Briefing";
import { nextRung, playNextRung, unintroduced, useRungs } from "./rungs";

type RungProps = AtTable & { result: RungResult };

function introduced(): void {
  unintroduced.value = null;
}

export function RungGame({ session, table, result }: RungProps) {
  const { rungs } = useRungs();
  const rung = rungs?.find(({ id }) => id === result.id);
  const view = table.view as View;
  // Out for good, there is no need to sit through the rest before trying again.
  const isDone = view.winner !== null || !isInPlay(view, 0);
  return (
    <>
      <Game
        session={session}
        strip={<Talk table={table} aim={`${result.met ? "★" : "☆"} ${t(`goal.${result.goal}`)}`} />}
        ending={isDone && <Ending session={session} table={table} result={result} />}
      />
      {rungs && rung && unintroduced.value === rung.id && (
        <Dialog title={rungTitle(rungs, rung)} onClose={introduced}>
          <Briefing rung={rung} />
          <div class="dialog-foot stack">
            <Button tone="main" action="begin" onClick={introduced}>
              {t("ladder.play")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Ending({ session, table, result }: RungProps) {
  const { rungs } = useRungs();
  const next = rungs && nextRung(rungs);
  const won = result.won && !table.players[0].abandoned;
  const again = () => attempt(begin({ rung: result.id }, table.code));
  const climb = () => attempt(playNextRung());
  const onward = next ? t("ladder.onward", { name: t(`rung.${next.id}.name`) }) : t("home.ladder");
  return (
    <Panel
      bare
      caption={{ title: t(won ? "ladder.won" : "ladder.lost"), detail: t(`rung.${result.id}.name`) }}
      actions={
        <SteadyButton
          tone="main"
          action={won ? "next-rung" : "again"}
          ms={afterGameMs()}
          onClick={won ? climb : again}
        >
          {won ? onward : t("ladder.again")}
        </SteadyButton>
      }
    >
      <div class="over">
        <Goal goal={result.goal} met={won && result.met} />
        <div class="row">
          {table.status === "over" ? (
            <Link to={`/g/${table.game}`} class="button">
              {t("ladder.review")}
            </Link>
          ) : (
            <SteadyButton action="skip" onClick={() => skipToEnd(session, table)}>
              {t("out.skip")}
            </SteadyButton>
          )}
          {won && !result.met && (
            <SteadyButton action="again" ms={afterGameMs()} onClick={again}>
              {t("ladder.replay")}
            </SteadyButton>
          )}
          <Link to="/solo/ladder" class="button">
            {t("home.ladder")}
          </Link>
        </div>
      </div>
    </Panel>
  );
}
