import { attempt } from "../../client/api";
import type { Connection } from "../../client/connection";
import { lazy } from "../../lazy";
import type { Move, TimelyHint } from "../../types";
import { Button, SteadyButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useKeyedState } from "../../ui/hooks";
import { cardName, listOf, t } from "../../words";
import { partsOf } from "../../words/moves";
import { answerText } from "../../words/questions";
import { isAwaited, type Turn } from "./turn";

const reasons = lazy(() => import("../../words/hints"));

function advice(move: Move, { view, names }: Turn): string {
  const { cards, target, want, position = 0, keep } = partsOf(move);
  if (keep !== undefined && view.question) return answerText(view.question, keep);
  const aim = [target !== undefined && ".target", want && ".want"].filter(Boolean).join("");
  return t(`advice.${move.do}${aim}`, {
    cards: listOf(cards.map(cardName)),
    name: names[target ?? 0],
    want: want ? cardName(want) : "",
    place: position + 1,
  });
}

/** The dialog opens before the answer comes, so that the game is held from the tap. */
export function HintButton({ connection, turn }: { connection: Connection; turn: Turn }) {
  const [open, setOpen] = useKeyedState(turn.seq, false);
  const [hint, setHint] = useKeyedState<TimelyHint | undefined>(turn.seq, undefined);
  const hintText = open ? reasons()?.hintText : undefined;

  async function ask() {
    setOpen(true);
    const answer = hint ?? (await attempt(connection.request("GET /hint")));
    if (answer?.seq === turn.seq) setHint(answer);
    else setOpen(false);
  }

  return (
    <>
      <Button
        icon="hint"
        tone="quiet"
        label={t("advice.title")}
        disabled={!isAwaited(turn.view)}
        why={t("advice.nothing")}
        onClick={ask}
      />
      {open && (
        <Dialog title={t("advice.title")} onClose={() => setOpen(false)}>
          <div class="stack advice" role="status">
            {hint && <p class="lead">{advice(hint.move, turn)}</p>}
            <p>{hint && hintText ? hintText(hint.reason) : t("advice.thinking")}</p>
          </div>
          <SteadyButton
            tone="main"
            action="follow"
            since={hint}
            disabled={!hint}
            onClick={() => {
              setOpen(false);
              if (hint) turn.act(hint.move);
            }}
          >
            {t("advice.follow")}
          </SteadyButton>
        </Dialog>
      )}
    </>
  );
}
