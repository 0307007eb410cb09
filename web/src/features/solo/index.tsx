/** The game played alone. It is one chunk, fetched when it is first needed. */
import "../../words/rivals";
import { LadderPage } from "./ladder/LadderPage";
import { ProgressPage } from "./progress/ProgressPage";
import { PuzzlePage } from "./puzzle/PuzzlePage";
import "./solo.css";

export { playNextRung } from "./ladder/rungs";
export { SoloGame } from "./SoloGame";

export function SoloPage({ name }: { name: string }) {
  if (name === "puzzle") return <PuzzlePage />;
  return name === "progress" ? <ProgressPage /> : <LadderPage />;
}
