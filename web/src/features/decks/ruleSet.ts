import { useEffect } from "preact/hooks";
import { type AnswerTo, api, type Options, type Route } from "../../client/api";
import type { Deck } from "../../types";
import { useKeyedState } from "../../ui/hooks";

export type Answered<R extends Route> = AnswerTo<R> | { failure: unknown } | undefined;

/** The answer to this body, once there is one for it as it now is. Without a body, nothing is asked. */
export function useAnswer<R extends Route>(route: R, body: Options<R>["body"], afterMs = 0): Answered<R> {
  const asked = JSON.stringify(body);
  const [answer, setAnswer] = useKeyedState<Answered<R>>(asked, undefined);
  useEffect(() => {
    let wanted = body !== undefined;
    const ask = () =>
      api(route, { body })
        .catch((failure) => ({ failure }))
        .then((verdict) => wanted && setAnswer(verdict));
    const timer = setTimeout(() => wanted && ask(), afterMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked]);
  return answer;
}

/** What the server makes of a deck, for so many players or the fewest. */
export function useRuleSet(rules: Deck | undefined, players?: number) {
  return useAnswer("POST /rules", rules && { rules, players });
}
