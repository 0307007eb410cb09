import { attempt } from "../net/api";
import type { Connection } from "../net/connection";
import type { Move } from "../types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useKeyedState } from "../ui/hooks";
import { type Args, cardName, listOf, t, withCardNames } from "../words";
import type { Turn } from "./turn";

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
