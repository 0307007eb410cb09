/** What the exploded do: say who goes out next, and who wins. */

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isInPlay } from "../../cards";
import { attempt } from "../../client/api";
import type { Connection } from "../../client/connection";
import { sound } from "../../device/feedback";
import { toast } from "../../toast";
import type { GuessKind, TableView } from "../../types";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { useQuestion } from "../../ui/question";
import { ReactionRow } from "../../ui/ReactionRow";
import { t } from "../../words";
import { winnerOf } from "../table/people";
import { SeatOptions } from "./SeatOptions";
import type { Turn } from "./turn";

interface GuessProps {
  connection: Connection;
  table: TableView;
  turn: Turn;
}

/** The next explosion may come at any moment, so it is asked for first. */
const KINDS: GuessKind[] = ["next", "winner"];
/** A guess can't be changed, so a tap meant for what was there before mustn't make one. */
const PATIENCE_MS = 700;

function openKind({ may_guess }: TableView): GuessKind | undefined {
  return KINDS.find((kind) => may_guess.includes(kind));
}

function Candidates({ connection, turn, kind }: GuessProps & { kind: GuessKind }) {
  const { alive } = turn.view;
  const guard = useQuestion(`${kind} ${alive}`, PATIENCE_MS);
  const guess = (seat: number) => attempt(connection.request("POST /guess", { [kind]: seat }));
  return <SeatOptions turn={turn} seats={alive} action="guess" guard={guard} onPick={guess} />;
}

function Picks({ table: { guesses, players, you } }: { table: TableView }) {
  const count = players[you ?? -1]?.guessed ?? 0;
  return (
    <ul class="picks">
      {KINDS.map((kind) => {
        const player = players[guesses[kind] ?? -1];
        return (
          player && (
            <li key={kind}>
              <Face avatar={player.avatar} rival={player.rival} />
              <span>{t(`guess.${kind}.made`, { name: player.name })}</span>
            </li>
          )
        );
      })}
      {count > 0 && (
        <li>
          <small>{t("guess.tally", { count })}</small>
        </li>
      )}
    </ul>
  );
}

/** The tray of a player who is out and holds nothing. */
export function Guessing({
  title,
  picture,
  ...props
}: GuessProps & { title: string; picture: ComponentChildren }) {
  const kind = openKind(props.table);
  const { next, winner } = props.table.guesses;
  const { view } = props.turn;
  if (kind) {
    return (
      <div class="asking guessing">
        <p role="status">
          {isInPlay(view, view.seat ?? -1) ? title : t("guess.out")} <b>{t(`guess.${kind}`)}</b>
        </p>
        <Candidates {...props} kind={kind} />
      </div>
    );
  }
  return (
    <div class="exploded guessed">
      <div>
        {picture}
        <div>
          <b>{next === null && winner === null ? title : t("guess.title")}</b>
          <Picks table={props.table} />
        </div>
      </div>
      <ReactionRow onReact={(reaction) => props.connection.react(reaction)} />
    </div>
  );
}

/** For a ghost, whose tray holds their cards. */
export function GuessButton(props: GuessProps) {
  const [open, setOpen] = useState(false);
  const kind = openKind(props.table);
  return (
    <>
      <Button
        icon="eye"
        tone={kind ? undefined : "quiet"}
        action="guesses"
        label={t("guess.title")}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t(kind ? `guess.${kind}` : "guess.title")} onClose={() => setOpen(false)}>
          {kind && <Candidates {...props} kind={kind} />}
          <Picks table={props.table} />
        </Dialog>
      )}
    </>
  );
}

/** Learns which guesses are open, and tells the player how each came out. */
export function GuessVerdicts({ connection, table, turn }: GuessProps) {
  const { guesses, players, you } = table;
  const { alive, phase } = turn.view;
  const winner = winnerOf(turn.view, players);
  const right = players[you ?? -1]?.guessed ?? 0;
  const before = useRef({ ...guesses, right, over: winner !== undefined });

  // A move brings only the view, and whoever goes out or comes back changes which guesses are open.
  useEffect(() => {
    if (phase !== "over") connection.hello();
  }, [String(alive)]);

  useEffect(() => {
    const was = before.current;
    before.current = { ...guesses, right, over: winner !== undefined };
    if (winner !== undefined) {
      if (!was.over && was.winner !== null) tell("winner", was.winner, was.winner === winner);
    } else if (was.next !== null && guesses.next === null) {
      tell("next", was.next, right > was.right);
    }
  }, [guesses.next, guesses.winner, right, winner]);

  function tell(kind: GuessKind, seat: number, isRight: boolean) {
    toast(t(`guess.${kind}.${isRight ? "right" : "wrong"}`, { name: players[seat].name }));
    if (isRight) sound("turn");
  }

  return null;
}
