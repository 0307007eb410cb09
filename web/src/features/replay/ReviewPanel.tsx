import { useEffect, useState } from "preact/hooks";
import { api, failureText } from "../../client/api";
import { rememberReview } from "../../device/games";
import type { Player, Review } from "../../types";
import { Button } from "../../ui/Button";
import { t } from "../../words";
import { Chart } from "./Chart";
import { type Cast, MomentList } from "./Moments";
import type { Playback } from "./playback";
import { Scorecards } from "./Scorecards";

const POLL_MS = 400;
/** A whole tournament may be waiting in line, so each asks less and less often. */
const LONGEST_POLL_MS = 3000;

type Outcome = Review | { progress: number } | { failure: unknown };

/** Asks until the review is ready, and afresh for each new `attempt`. */
function useReview(id: string, attempt: number): Outcome {
  const [outcome, setOutcome] = useState<Outcome>({ progress: 0 });
  useEffect(() => {
    let wanted = true;
    async function ask(wait = POLL_MS) {
      if (!wanted) return;
      const answer = await api("GET /games/{id}/review", { at: { id } }).catch((failure) => ({ failure }));
      setOutcome(answer);
      if ("mistakes" in answer) rememberReview(id, answer);
      if (!("progress" in answer)) return;
      const isQueued = answer.progress === 0;
      setTimeout(ask, isQueued ? wait : POLL_MS, Math.min(wait + POLL_MS / 4, LONGEST_POLL_MS));
    }
    ask();
    return () => {
      wanted = false;
    };
  }, [id, attempt]);
  return outcome;
}

interface ReviewPanelProps extends Omit<Cast, "step"> {
  id: string;
  players: Player[];
  last: number;
  playback: Playback;
}

export function ReviewPanel({ id, last, playback, ...rest }: ReviewPanelProps) {
  const [attempt, setAttempt] = useState(0);
  const review = useReview(id, attempt);
  const cast = { ...rest, step: playback.step };
  if ("progress" in review || "failure" in review) {
    return (
      <div class="panel stack">
        <h2>{t("review.title")}</h2>
        {"progress" in review ? (
          <label class="working">
            {t("review.working")}
            <progress value={review.progress} />
          </label>
        ) : (
          <>
            <p role="alert">{failureText(review.failure)}</p>
            <Button onClick={() => setAttempt(attempt + 1)}>{t("review.retry")}</Button>
          </>
        )}
      </div>
    );
  }
  return (
    <>
      <div class="panel stack">
        <h2>{t("review.chart")}</h2>
        <Chart review={review} players={cast.players} last={last} playback={playback} />
        {review.rough && <small>{t("review.rough")}</small>}
      </div>
      <div class="panel stack swings">
        <h2>{t("review.swings")}</h2>
        {review.swings.length > 0 ? (
          <MomentList moments={review.swings} cast={cast} />
        ) : (
          <p>{t("review.no_swings")}</p>
        )}
      </div>
      <div class="panel stack">
        <h2>{t("review.players")}</h2>
        <Scorecards review={review} cast={cast} />
        <small>{t("review.method")}</small>
      </div>
    </>
  );
}
