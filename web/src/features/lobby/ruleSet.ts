import { useEffect } from "preact/hooks";
import { api } from "../../client/api";
import type { RuleSet, Rules } from "../../types";
import { useKeyedState } from "../../ui/hooks";

/** What the server makes of these rules, once it has answered for them as they now are. */
export function useRuleSet(
  rules: Partial<Rules>,
  players: number,
): RuleSet | { failure: unknown } | undefined {
  const asked = JSON.stringify({ rules, players });
  const [answer, setAnswer] = useKeyedState<RuleSet | { failure: unknown } | undefined>(asked, undefined);
  useEffect(() => {
    let wanted = true;
    api("POST /rules", { body: { rules, players } })
      .catch((failure) => ({ failure }))
      .then((verdict) => wanted && setAnswer(verdict));
    return () => {
      wanted = false;
    };
  }, [asked]);
  return answer;
}
