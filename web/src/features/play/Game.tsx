import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../client/session";
import { keepAwake } from "../../device/feedback";
import type { Move, TableView, View } from "../../types";
import { Button, SteadyButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useKeyedState } from "../../ui/hooks";
import { MuteButton } from "../../ui/Preferences";
import { t } from "../../words";
import { JoinForm, PinEntry } from "../lobby/JoinForm";
import { LogButton, LogDialog } from "../table/Log";
import { decidedView } from "../table/people";
import { RulesDialog } from "../table/RulesDialog";
import { Table } from "../table/Table";
import { useAttention } from "./attention";
import { Coach } from "./Coach";
import { Countdown } from "./Countdown";
import { FrameContext } from "./frame";
import { GameDock } from "./GameDock";
import { lessonFor } from "./guide";
import { HintButton } from "./Hint";
import { useHold } from "./hold";
import { useKeyboard } from "./keyboard";
import { Menu } from "./Menu";
import { useAutomaticPass } from "./passing";
import { useDockGuard } from "./patience";
import { useReadingAloud } from "./reading";
import { results } from "./resultsChunk";
import { judgeRetry } from "./retry";
import { CoveredBeat, CoverPanel, CutInPanel, mayAnswer, mayCutIn, SharedWindow } from "./SharedPanels";
import { isHurried, mayGuess, useSkipping } from "./solo";
import { Talking, TalkOpener } from "./Talking";
import { awaitedSeat, isAwaited, legalMove, type Turn } from "./turn";

interface GameProps extends Pick<ComponentProps<typeof Table>, "strip" | "middle" | "class"> {
  session: Session;
  /** Takes the dock's place, and ends this player's part in the game. */
  ending?: ComponentChildren;
}

/** A live game on this device: the table, and the dock of whoever holds the device. */
export function Game({ session, ending, ...look }: GameProps) {
  const [dialog, setDialog] = useState<"menu" | "rules" | "log" | "join" | "pin" | null>(null);
  const publicTable = session.main.shown.value as TableView;
  // In pass-and-play: whose hand is uncovered, and who has asked for the device out of turn.
  const [holder, setHolder] = useKeyedState<number | null>(publicTable.paused, null);
  const [asking, setAsking] = useKeyedState<number | null>(`${publicTable.seq} ${publicTable.paused}`, null);
  const [cutting, setCutting] = useKeyedState(`${publicTable.seq} ${publicTable.paused}`, false);
  const shared = session.mode.passesDevice;
  const online = session.mode.ownSeat;
  const guided = session.mode.coached;

  const held = shared && publicTable.status === "playing" ? session.at(holder) : undefined;
  const connection = held?.shown.value?.view ? held : session.main;
  const table = connection.shown.value as TableView;
  const beat = connection.stage.step.value?.beat;
  const onHold = useHold(connection, table);
  const lesson = guided ? lessonFor(table.view as View, beat) : null;
  const view = lesson?.view ?? (table.view as View);
  const names = table.players.map((player) => player.name);

  function putDown() {
    setHolder(null);
    setAsking(null);
    setCutting(false);
  }

  function act(move: Move) {
    // On a shared device nobody passes alone: the names left on the screen would say who had.
    if (!shared || move.do !== "pass") connection.move(move, table.seq);
    judgeRetry(table, move);
    noteAnswer();
    if (shared && ["play", "blind", "nope", "pass"].includes(move.do)) putDown();
  }

  const { seq, players } = table;
  const [guard, noteAnswer] = useDockGuard(table, view);
  const moment = `${table.game} ${seq}`;
  const faceUp = session.mode.showsEveryCard;
  const off = !online || table.paused || onHold || Boolean(ending && faceUp);
  const glance = useAutomaticPass({ session, connection, table, view, off });
  const turn: Turn = { view, players, names, seq, moment, act, faceUp, beat, glance, isPrivate: !shared };
  const draw = !table.paused && !ending && legalMove(view, "draw");
  useSkipping(session, table, turn);
  useKeyboard();
  const coveredFor = shared && !held ? awaitedSeat(view) : null;
  const passTo = session.at(coveredFor) && t("shared.pass_to", { name: names[coveredFor ?? 0] });
  useReadingAloud({ view, names, beat, isPrivate: !shared, instead: lesson?.text ?? passTo });
  useEffect(keepAwake, []);
  const sharers = shared && session.mode.invites ? [...names.keys()].filter((seat) => session.at(seat)) : [];
  useAttention(view, table.nope_seconds !== null, sharers);
  useEffect(() => {
    // Whoever unlocks the phone may not be who put it down.
    document.addEventListener("visibilitychange", putDown);
    return () => document.removeEventListener("visibilitychange", putDown);
  });

  function dock() {
    const offTurn = shared && !held ? mayCutIn(session, table) : [];
    const cutIn = offTurn.length > 0 && (
      <Button class="short" action="cut-in" onClick={() => setCutting(true)}>
        {t("shared.cut_in")}
      </Button>
    );
    if (shared && !held && !table.paused) {
      if (beat) return <CoveredBeat turn={turn} />;
      if (cutting && asking === null)
        return <CutInPanel turn={turn} seats={offTurn} onAsk={setAsking} onBack={putDown} />;
      const next = asking ?? awaitedSeat(view);
      if (next !== null && session.at(next))
        return (
          <CoverPanel
            turn={turn}
            seat={next}
            cutIn={cutIn}
            onShow={() => setHolder(next)}
            onBack={asking === null ? undefined : putDown}
          />
        );
      if (view.phase === "nope" && (!session.mode.invites || mayAnswer(session)))
        return <SharedWindow turn={turn} session={session} onAsk={setAsking} />;
    }
    const done = held && !beat && !isAwaited(view) && (
      <SteadyButton tone="go" action="hide" onClick={putDown}>
        {t("shared.hide")}
      </SteadyButton>
    );
    return <GameDock {...{ session, connection, table, turn, done, cutIn }} onOpen={setDialog} />;
  }

  const { clock } = table;
  const hint = table.hints && !guided && <HintButton connection={connection} turn={turn} />;
  const guessing = mayGuess(session, table) ? results() : undefined;
  const frame = {
    guard,
    beside: (
      <>
        {clock && clock.kind !== "idle" && !onHold && !glance && (
          <Countdown
            key={connection.deadline}
            clock={clock}
            deadline={connection.deadline}
            urgent={clock.kind === "turn" && isAwaited(view)}
          />
        )}
        <LogButton onClick={() => setDialog("log")} />
      </>
    ),
    leading: online ? (
      <TalkOpener session={session} table={table} onClick={() => session.chatter.open()} />
    ) : (
      held &&
      isAwaited(view) && (
        <Button icon="eye" tone="quiet" action="cover" label={t("shared.cover")} onClick={putDown} />
      )
    ),
    trailing:
      view.phase !== "over" &&
      (hint || (guessing && <guessing.GuessButton {...{ connection, table, turn }} />)),
  };
  const close = () => setDialog(null);
  return (
    <Table
      players={table.players}
      view={view}
      beat={beat}
      onSkip={() => session.skipAhead()}
      drawing={draw ? { guard, onDraw: () => act(draw) } : undefined}
      sent={connection.sent}
      story={guided ? undefined : table.story}
      reactions={session.reactions.value}
      allSeats={shared}
      {...look}
      still={isHurried(table)}
      class={guided ? "guided" : look.class}
      before={<Button icon="menu" tone="quiet" label={t("menu.menu")} onClick={() => setDialog("menu")} />}
      after={
        <>
          <MuteButton />
          <Button icon="help" tone="quiet" label={t("rules.title")} onClick={() => setDialog("rules")} />
        </>
      }
    >
      {lesson && <Coach text={lesson.text} progress={lesson.progress} avatar={table.players[1].avatar} />}
      <FrameContext.Provider value={frame}>{ending || dock()}</FrameContext.Provider>
      {online && <Talking session={session} table={table} />}
      {guessing && <guessing.GuessVerdicts connection={connection} table={table} turn={turn} />}
      {dialog === "menu" && <Menu session={session} table={table} onClose={close} />}
      {dialog === "rules" && <RulesDialog set={table} isDealt={table.commitment !== null} onClose={close} />}
      {dialog === "log" && <LogDialog view={decidedView(view, players)} names={names} onClose={close} />}
      {dialog === "join" && (
        <Dialog title={t("watch.join")} onClose={close}>
          <JoinForm session={session} table={table} onJoined={close} />
        </Dialog>
      )}
      {dialog === "pin" && (
        <Dialog title={t("transfer.have_pin")} onClose={close}>
          <PinEntry session={session} onJoined={close} />
        </Dialog>
      )}
    </Table>
  );
}
