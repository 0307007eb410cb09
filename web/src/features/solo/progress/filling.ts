/** Fills in what the charts need of games that the device knows only in part. */

import { useEffect, useRef, useState } from "preact/hooks";
import { api, failureText, isRefusal } from "../../../client/api";
import { learnAboutEach } from "../../../client/catchUp";
import { forgetReplay, hasReplay, type PlayedGame, rememberReview } from "../../../device/games";
import { toast } from "../../../toast";

const MOST_AT_A_VISIT = 20;
const POLL_MS = 500;

/** A game that was kept before opponents were, has them in its replay. */
export async function learnOpponents(games: PlayedGame[]): Promise<void> {
  await learnAboutEach(games.filter((game) => !game.against && hasReplay(game)).slice(0, MOST_AT_A_VISIT));
}

/** Reviews games one after another, for as long as the page is open. `share` is how far it has got. */
export function useReviewing(): { share: number | null; review: (games: PlayedGame[]) => Promise<void> } {
  const [share, setShare] = useState<number | null>(null);
  const open = useRef(true);
  useEffect(
    () => () => {
      open.current = false;
    },
    [],
  );

  async function reviewOne(id: string, onProgress: (share: number) => void) {
    while (open.current) {
      const answer = await api("GET /games/{id}/review", { at: { id } });
      if (!("progress" in answer)) return rememberReview(id, answer);
      onProgress(answer.progress);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  async function review(games: PlayedGame[]) {
    setShare(0);
    for (const [done, { id }] of games.entries()) {
      try {
        await reviewOne(id, (part) => setShare((done + part) / games.length));
      } catch (failure) {
        if (isRefusal(failure, "unknown_game")) {
          forgetReplay(id);
          continue;
        }
        toast(failureText(failure));
        break;
      }
    }
    setShare(null);
  }
  return { share, review };
}
