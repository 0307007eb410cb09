/** The small controls round the dock. */
import { useEffect, useState } from "preact/hooks";
import { Reaction } from "../art";
import { sound } from "../device/feedback";
import { attempt } from "../net/api";
import type { Connection } from "../net/connection";
import type { Clock, Move } from "../types";
import { Button } from "../ui/Button";
import { Face } from "../ui/Card";
import { Dialog } from "../ui/Dialog";
import { useKeyedState, useSecondsUntil } from "../ui/hooks";
import { type Args, cardName, listOf, t, withCardNames } from "../words";
import type { Turn } from "./turn";

const REACTIONS = ["laugh", "shock", "cry", "angry", "clap", "smug"] as const;

export function ReactionRow({ onReact }: { onReact: (reaction: string) => void }) {
  return (
    <div class="reactions">
      {REACTIONS.map((id) => (
        <button key={id} type="button" aria-label={t(`reaction.${id}`)} onClick={() => onReact(id)}>
          <Reaction id={id} />
        </button>
      ))}
    </div>
  );
}

export function ReactButton({ connection }: { connection: Connection }) {
  const [open, setOpen] = useState(false);
  function react(reaction: string) {
    connection.react(reaction);
    setOpen(false);
  }
  return (
    <>
      <Button icon="smile" tone="quiet" label={t("reaction.title")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("reaction.title")} onClose={() => setOpen(false)}>
          <ReactionRow onReact={react} />
        </Dialog>
      )}
    </>
  );
}

interface Hint {
  seq: number;
  move: Move;
  reason: { code: string; args: Args };
}

function advice(move: Move, names: string[]): string {
  const aim = [move.target !== undefined && ".target", move.want && ".want"].filter(Boolean).join("");
  return t(`advice.${move.do}${aim}`, {
    cards: listOf((move.cards ?? [move.card]).flatMap((card) => (card ? [cardName(card)] : []))),
    name: names[move.target ?? 0],
    want: move.want ? cardName(move.want) : "",
    place: (move.position ?? 0) + 1,
  });
}

export function HintButton({ connection, turn }: { connection: Connection; turn: Turn }) {
  const [hint, setHint] = useKeyedState<Hint | undefined>(turn.seq, undefined);
  const ask = async () => setHint(await attempt(connection.request<Hint>("GET", "/hint")));
  const disabled = turn.view.legal.length === 0;
  return (
    <>
      <Button icon="hint" tone="quiet" label={t("advice.title")} disabled={disabled} onClick={ask} />
      {hint?.seq === turn.seq && (
        <Dialog title={t("advice.title")} onClose={() => setHint(undefined)}>
          <p class="lead">{advice(hint.move, turn.names)}</p>
          <p>{t(`hint.${hint.reason.code}`, withCardNames(hint.reason.args))}</p>
          <Button tone="main" action="follow" onClick={() => turn.act(hint.move)}>
            {t("advice.follow")}
          </Button>
        </Dialog>
      )}
    </>
  );
}

const TICKING_SECONDS = 5;

interface CountdownProps {
  clock: Clock;
  deadline: number;
  /** Whether it is this player's own time that is running out. */
  urgent?: boolean;
}

/** The time left in a window or a turn, as a burning fuse and a number. */
export function Countdown({ clock, deadline, urgent }: CountdownProps) {
  const seconds = useSecondsUntil(deadline);
  useEffect(() => {
    if (urgent && seconds <= TICKING_SECONDS) sound("tick");
  }, [urgent, seconds]);
  const [left] = useState(() => deadline - performance.now());
  const burn = { animationDuration: `${clock.seconds}s`, animationDelay: `${left - clock.seconds * 1000}ms` };
  return (
    <span class={`countdown ${clock.kind}`} role="timer" aria-label={t("window.seconds", { count: seconds })}>
      <i style={burn} />
      <b>{seconds}</b>
    </span>
  );
}

export function Coach({ text, avatar, progress }: { text: string; avatar: number; progress: number }) {
  return (
    <div class="coach" style={{ "--share": progress }}>
      <Face avatar={avatar} />
      <p role="status">{text}</p>
    </div>
  );
}
