/** What changes a tournament. What can't be undone asks first. */

import type { StandingLine } from "../../types";
import { Button, SteadyButton } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { useKeyedState } from "../../ui/hooks";
import { t } from "../../words";
import type { AtTournament } from "./following";

const MIN_ENTRANTS = 6;

export function NextStep({
  following,
  tournament,
  own,
  foot,
}: AtTournament & { own?: StandingLine; foot: string }) {
  const { status, may_start, organising, entrants, haste, round, rounds } = tournament;
  const [asking, setAsking] = useKeyedState(`${status} ${haste}`, false);
  function step(): [route: "start" | "return" | "hurry", words: string, disabled?: boolean] | undefined {
    const missing = MIN_ENTRANTS - entrants;
    if (may_start)
      return ["start", missing > 0 ? t("cup.needs", { count: missing }) : t("cup.start"), missing > 0];
    const hasRoundAhead = status === "break" || (status === "playing" && round < (rounds ?? 0));
    if (own?.state === "resting" && hasRoundAhead) return ["return", t("cup.return")];
    if (organising && status === "break") return ["start", t("cup.start_round")];
    if (organising && status === "playing" && haste < 2) return ["hurry", t(`cup.hurry.${haste}`)];
    return undefined;
  }
  const [route, words = "", disabled] = step() ?? [];
  if (!route) return null;
  const act = () => following.act(`POST /tournaments/{code}/${route}`);
  return (
    <div class={foot}>
      <SteadyButton
        tone={route === "hurry" ? undefined : "main"}
        action={route}
        since={`${route} ${status} ${haste}`}
        disabled={disabled}
        onClick={route === "hurry" ? () => setAsking(true) : act}
      >
        {words}
      </SteadyButton>
      {asking && (
        <Confirm
          title={words}
          text={t(`cup.hurry.${haste}.detail`)}
          act={act}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

export function Removal({
  following,
  tournament,
  line,
  onClose,
}: AtTournament & { line: StandingLine; onClose: () => void }) {
  return (
    <Confirm
      title={line.id === tournament.you ? t("cup.leave") : t("cup.remove", { name: line.name })}
      text={t(tournament.status === "gathering" ? "cup.remove.before" : "cup.remove.during")}
      act={() => following.act("DELETE /tournaments/{code}/entrants/{entrant}", { entrant: line.id })}
      onClose={onClose}
    />
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  act: () => Promise<void>;
  onClose: () => void;
}

function Confirm({ title, text, act, onClose }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{text}</p>
      <div class="row">
        <Button onClick={onClose}>{t("cup.cancel")}</Button>
        <SteadyButton tone="danger" action="confirm" onClick={() => act().then(onClose)}>
          {t("cup.confirm")}
        </SteadyButton>
      </div>
    </Dialog>
  );
}
