import { attempt } from "../../client/api";
import { quickMatch } from "../../client/quickMatch";
import type { Session } from "../../client/session";
import { SteadyButton } from "../../ui/Button";
import { t } from "../../words";

/** A tap meant for the game that has just ended mustn't give up the seat. */
const PATIENCE_MS = 1200;

/** Leaves a quick match for a new one. */
export function AnotherMatch({ session }: { session: Session }) {
  return (
    <SteadyButton
      action="another-match"
      ms={PATIENCE_MS}
      onClick={() => attempt(session.leave().then(quickMatch))}
    >
      {t("next.elsewhere")}
    </SteadyButton>
  );
}
