/** Choices that take one tap: yes or no, and a player. */
import type { ComponentChildren } from "preact";
import { factsOf } from "../../cards";
import type { AimedMove, Question } from "../../types";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { t } from "../../words";
import { answerText, promptText } from "../../words/questions";
import type { Caption } from "../table/captions";
import { Hand } from "../table/Dock";
import { Panel, Waiting } from "./frame";
import { SeatOptions } from "./SeatOptions";
import { legalMoves, type Turn } from "./turn";

/** It shows the card that the question is about, or else the hand. */
export function YesNoPanel({ turn, question }: { turn: Turn; question: Question }) {
  const { view, names, act } = turn;
  const isSecret = view.drawn && !factsOf(view.drawn).face_up && !turn.faceUp;
  return (
    <Panel
      caption={{ title: promptText(question, view, names), detail: isSecret ? t("future.secret.one") : "" }}
      actions={legalMoves(view, "dig").map((move) => (
        <Button
          key={move.keep}
          tone={move.keep ? "main" : "go"}
          class="answer"
          action={move.keep ? "yes" : "no"}
          onClick={() => act(move)}
        >
          {answerText(question, move.keep)}
        </Button>
      ))}
    >
      {view.drawn ? (
        <ol class="future">
          <li>
            <span class="future-card">
              <Card card={view.drawn} />
            </span>
          </li>
        </ol>
      ) : (
        <Hand cards={view.hand} />
      )}
    </Panel>
  );
}

interface AimPanelProps {
  turn: Turn;
  caption: Caption;
  moves: AimedMove[];
  back?: ComponentChildren;
}

export function AimPanel({ turn, caption, moves, back }: AimPanelProps) {
  const seats = moves.map((move) => move.target);
  return (
    <Panel
      bare={!!back}
      caption={caption}
      actions={[back, <Waiting key="hint">{t("choose.player")}</Waiting>]}
    >
      <SeatOptions
        turn={turn}
        seats={seats}
        action="target"
        onPick={(seat) => turn.act(moves[seats.indexOf(seat)])}
      />
    </Panel>
  );
}
