import type { ComponentChildren } from "preact";
import { implodes, isInPlay } from "../../cards";
import { attempt } from "../../client/api";
import type { Connection } from "../../client/connection";
import type { Session } from "../../client/session";
import type { CardId, TableView } from "../../types";
import { Button, Glyph, SteadyButton } from "../../ui/Button";
import { useSecondsUntil } from "../../ui/hooks";
import { ReactionRow } from "../../ui/ReactionRow";
import { t } from "../../words";
import { storyCaption } from "../table/captions";
import { Log } from "../table/Log";
import { exitOf, nextGameHasRoom } from "../table/people";
import { show } from "../table/showChunk";
import { AnotherMatch } from "./AnotherMatch";
import { Panel, Waiting } from "./frame";
import { OverPanel } from "./OverPanel";
import { results } from "./resultsChunk";
import { SeatPanel } from "./SeatPanel";
import { isSolo, mayGuess, skipToEnd } from "./solo";
import { awaitedSeat, isAwaited, type Turn } from "./turn";

interface GameDockProps {
  session: Session;
  connection: Connection;
  table: TableView;
  turn: Turn;
  /** In pass-and-play: the button that hides the hand of a player who has nothing left to do. */
  done?: ComponentChildren;
  /** In pass-and-play: the button with which anyone asks for the device during another's turn. */
  cutIn?: ComponentChildren;
  onOpen: (dialog: "join" | "pin") => void;
}

function lastWords(kitten: CardId | null | undefined): string {
  return kitten === null ? "out.barked" : kitten && implodes(kitten) ? "out.imploded" : "out.title";
}

/** Picks the panel that suits this viewer: playing, paused, exploded, watching or finished. */
export function GameDock({ session, connection, table, turn, done, cutIn, onOpen }: GameDockProps) {
  const { view, names } = turn;
  // A shared phone that is covered shows the public table, and acts through one of its seats.
  const asker = connection.token ? connection : session.seats.value[0];
  const ask = (route: "/hurry" | "/return") => attempt(asker.request(`POST ${route}`));
  const waitIsOver = useSecondsUntil(connection.deadline) === 0 && table.clock?.kind === "idle";
  const { ownSeat, passesDevice, invites } = session.mode;
  const mayHurry = waitIsOver && (passesDevice ? invites && Boolean(asker) : ownSeat && view.seat !== null);
  const awaited = awaitedSeat(view);
  const hurry = mayHurry && !isAwaited(view) && !session.at(awaited) && (
    <SteadyButton tone="go" action="hurry" onClick={() => ask("/hurry")}>
      {awaited === null ? t("idle.close") : t("idle.hand_over", { name: names[awaited] })}
    </SteadyButton>
  );
  const watcher = session.seats.value.length === 0 && (
    <>
      {session.transport.can("invite") && (
        <Button class="plain" action="pin" onClick={() => onOpen("pin")}>
          {t("transfer.have_pin")}
        </Button>
      )}
      {session.mode.hasHost && (
        <Button tone="main" action="queue" onClick={() => onOpen("join")}>
          {t("watch.join")}
        </Button>
      )}
    </>
  );

  if (view.phase === "over") return <OverPanel session={session} table={table} watcher={watcher} />;
  if (table.paused) {
    const resume = () => (session.host ? session.change({ paused: false }) : ask("/hurry"));
    return (
      <Panel
        caption={{ title: t("pause.title"), detail: t("pause.detail") }}
        actions={
          session.host || mayHurry ? (
            <SteadyButton tone="main" action="resume" onClick={resume}>
              {t("pause.resume")}
            </SteadyButton>
          ) : (
            watcher || <Waiting>{t("hand.waiting", { name: table.host_name ?? "" })}</Waiting>
          )
        }
      >
        <p class="tray-note large">
          <Glyph name="pause" />
        </p>
      </Panel>
    );
  }
  if (view.seat === null) {
    const stoodInFor = session.at(
      table.players.findIndex((player, seat) => player.stand_in && session.at(seat)),
    );
    const sharerIsBack = stoodInFor && (
      <SteadyButton tone="main" action="return" onClick={() => attempt(stoodInFor.request("POST /return"))}>
        {t("idle.return")}
      </SteadyButton>
    );
    const note = watcher ? "watch.note" : nextGameHasRoom(table) ? "watch.queued" : "watch.full";
    const waiting =
      passesDevice && awaited !== null ? t("hand.waiting", { name: names[awaited] }) : t("watch.waiting");
    return (
      <Panel
        caption={storyCaption(view, names, turn.beat)}
        actions={watcher || sharerIsBack || hurry || cutIn || <Waiting>{waiting}</Waiting>}
      >
        <div class="watching">
          <p>{t(passesDevice ? "shared.others" : note)}</p>
          <Log view={view} names={names} />
        </div>
      </Panel>
    );
  }
  // The explosion has the screen to itself, and the game may end with it.
  const isOut =
    !view.alive.includes(view.seat) && !(turn.beat?.kind === "explode" && turn.beat.seat === view.seat);
  const skip = isOut && session.host && isSolo(table) && !isAwaited(view) && (
    <SteadyButton tone="main" action="skip" onClick={() => skipToEnd(session, table)}>
      {t("out.skip")}
    </SteadyButton>
  );
  // A player who is out and still has cards may get to use them.
  if (isOut && view.hand.length === 0 && view.legal.length === 0) {
    const isGhost = isInPlay(view, view.seat);
    const kitten = exitOf(view, view.seat)?.card;
    const title = t(isGhost ? "out.may_return" : lastWords(kitten));
    const Fallen = show()?.Fallen;
    const picture = Fallen && <Fallen player={table.players[view.seat]} card={kitten} />;
    const Guessing = mayGuess(session, table) ? results()?.Guessing : undefined;
    const another = session.mode.seeksPlayers && <AnotherMatch session={session} />;
    const remains = (
      <div class="exploded">
        <p>
          {picture}
          <b>{title}</b>
        </p>
        <ReactionRow onReact={(reaction) => connection.react(reaction)} />
      </div>
    );
    return (
      <Panel
        bare={!Guessing}
        unaided
        caption={storyCaption(view, names, turn.beat)}
        actions={
          done ||
          skip ||
          hurry ||
          another || <Waiting>{t(isGhost ? "out.awaiting_return" : "out.watching")}</Waiting>
        }
      >
        {Guessing ? <Guessing {...{ connection, table, turn }} title={title} picture={picture} /> : remains}
      </Panel>
    );
  }
  const comeBack = table.players[view.seat].stand_in && (
    <SteadyButton tone="main" action="return" onClick={() => ask("/return")}>
      {t("idle.return")}
    </SteadyButton>
  );
  return (
    <SeatPanel
      key={view.seat}
      turn={turn}
      guided={session.mode.coached}
      idle={done || comeBack || skip || hurry}
    />
  );
}
