/** The game played alone. It is one chunk, fetched when it is first needed. */
import "./rivals/chunk";
import { LadderPage } from "./ladder/LadderPage";
import { ProgressPage } from "./progress/ProgressPage";
import { PuzzlePage } from "./puzzle/PuzzlePage";
import "./solo.css";

export { playNextRung } from "./ladder/rungs";
export { SoloGame } from "./SoloGame";

export function SoloPage({ name, day }: { name: string; day?: string }) {
  if (name === "puzzle") return <PuzzlePage linked={day} />;
  return name === "progress" ? <ProgressPage /> : <LadderPage />;
}
