import type { ComponentChildren, VNode } from "preact";
import type { Question } from "../../types";
import { promptText } from "../../words/questions";
import { AimPanel, YesNoPanel } from "./ChoicePanels";
import { OrderPanel } from "./FuturePanels";
import { HandPanel } from "./HandPanel";
import { InsertPanel } from "./InsertPanel";
import { isAwaited, legalMoves, type Turn } from "./turn";

interface SeatPanelProps {
  turn: Turn;
  guided: boolean;
  idle?: ComponentChildren;
}

/** The dock of a player: whatever the game asks of them now, or else their hand. */
export function SeatPanel(props: SeatPanelProps) {
  const { view } = props.turn;
  if (view.question && isAwaited(view)) return controlFor(view.question, props);
  return <HandPanel {...props} />;
}

/** One control for each kind of question, whichever card asks it. */
function controlFor(question: Question, props: SeatPanelProps): VNode {
  const { turn } = props;
  const title = promptText(question, turn.view, turn.names);
  switch (question.kind) {
    case "card":
      return <HandPanel {...props} prompt={title} />;
    case "position":
      return <InsertPanel key={turn.seq} turn={turn} prompt={title} />;
    case "order":
      return <OrderPanel key={turn.seq} turn={turn} prompt={title} />;
    case "yes_no":
      return <YesNoPanel key={turn.seq} turn={turn} question={question} />;
    case "seat":
      return (
        <AimPanel key={turn.seq} turn={turn} caption={{ title }} moves={legalMoves(turn.view, "revive")} />
      );
    case "chance":
      return <HandPanel {...props} />;
  }
}
