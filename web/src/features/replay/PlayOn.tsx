import { useState } from "preact/hooks";
import { api, failureText } from "../../client/api";
import { identity, sitAt } from "../../client/tables";
import { botPace, quickGame } from "../../device/preferences";
import type { BotLevel, FinishedGame, Mistake, Player } from "../../types";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../words";
import { LevelChoice } from "../lobby/choices";
import { retried } from "../play/retry";

interface PlayOnProps {
  game: FinishedGame;
  players: Player[];
  alive: number[];
  step: number;
  /** The seat to offer first. */
  seat: number;
  /** The choice that is being tried again. */
  mistake?: Mistake;
  onClose: () => void;
}

/** Opens a table against bots from one moment of the game. */
export function PlayOn({ game, players, alive, step, mistake, onClose, ...props }: PlayOnProps) {
  const [seat, setSeat] = useState(props.seat);
  const { level } = quickGame.value;
  const [bot, setBot] = useState<BotLevel>(level === "characters" ? "normal" : level);
  const [problem, setProblem] = useState<{ failure: unknown } | null>(null);

  async function start() {
    // The log so far speaks of the seat by its old name, but a file's names may be unfit for a table.
    const { name, avatar } = game.seats ? players[seat] : identity();
    const record = { ...game.record, moves: game.record.moves.slice(0, step) };
    // A choice that is being thought over again must not run out.
    const pace = { ...botPace(), ...(mistake && { nope_seconds: null }) };
    await api("POST /practice", { body: { name, avatar, record, seat, bot, ...pace } }).then(
      (seating) => {
        // A table's `seq` counts its start and its moves.
        if (mistake?.seat === seat)
          retried.value = {
            code: seating.code,
            seq: step + 1,
            played: mistake.played,
            better: mistake.better,
          };
        sitAt(seating);
      },
      (failure) => setProblem({ failure }),
    );
  }

  return (
    <Dialog title={t(mistake ? "retry.title" : "replay.play_from_here")} onClose={onClose}>
      <p>{t("replay.play_about")}</p>
      <fieldset class="choice">
        <legend>{t("replay.play_as")}</legend>
        <div class="seat-choice">
          {alive.map((other) => (
            <label key={other}>
              <input type="radio" name="seat" checked={other === seat} onChange={() => setSeat(other)} />
              <Face avatar={players[other].avatar} rival={players[other].rival} />
              <bdi>{players[other].name}</bdi>
            </label>
          ))}
        </div>
      </fieldset>
      <LevelChoice level={bot} onChange={setBot} />
      {problem && (
        <p class="warning" role="alert">
          {failureText(problem.failure)}
        </p>
      )}
      <Button tone="go" action="play-on" onClick={start}>
        {t("replay.play_start")}
      </Button>
    </Dialog>
  );
}
