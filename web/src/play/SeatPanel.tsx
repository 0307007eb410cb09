import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { AlterPanel, PeekPanel } from "./FuturePanels";
import { HandPanel } from "./HandPanel";
import { InsertPanel } from "./InsertPanel";
import { legalMove, type Turn } from "./turn";

interface SeatPanelProps {
  turn: Turn;
  guided: boolean;
  idle?: ComponentChildren;
}

/** The dock of a living player: whatever the game asks of them now, or else their hand. */
export function SeatPanel({ turn, guided, idle }: SeatPanelProps) {
  const { view, seq } = turn;
  const [peekSeen, setPeekSeen] = useState(-1);
  const latest = view.events.at(-1);
  if (legalMove(view, "insert")) return <InsertPanel key={seq} turn={turn} />;
  if (legalMove(view, "alter")) return <AlterPanel key={seq} turn={turn} />;
  if (latest?.type === "peek" && latest.cards && peekSeen !== seq) {
    return <PeekPanel cards={latest.cards} onDone={() => setPeekSeen(seq)} />;
  }
  return <HandPanel turn={turn} guided={guided} idle={idle} />;
}
