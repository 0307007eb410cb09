import { homeHost } from "../../client/transports";
import { relayedGame } from "../../device/relayed";
import type { FinishedGame, Replay } from "../../types";
import { Glyph } from "../../ui/Button";
import { t } from "../../words";
import { checkDeal, playedHere } from "./checks";

const MARKS = { passed: "check", unknown: "help", failed: "close" } as const;

function OwnDeal() {
  return (
    <div class="panel stack fair-deal" data-verdict="own">
      <h2>{t("server.deal.title")}</h2>
      <p>{t("server.deal")}</p>
    </div>
  );
}

export function FairDeal({ game, result }: { game: FinishedGame; result: Replay["fairness"] }) {
  const checks = checkDeal(game, result);
  const found = (wanted: string) => checks.some((check) => check.result === wanted);
  let verdict = "fair";
  if (found("unknown")) verdict = found("passed") ? "partly" : "unchecked";
  if (found("failed")) verdict = "unfair";
  // With no server there was no promise between two parties. A game from a file has no `seats`.
  const played = playedHere(game, result);
  const isGuests = relayedGame(game.id) !== undefined;
  const isOwn = played?.dealtHere ?? (!isGuests && !homeHost.can("prove_the_deal") && (game.seats || played));
  if (isOwn && verdict !== "unfair") return <OwnDeal />;
  return (
    <div class="panel stack fair-deal" data-verdict={verdict}>
      <h2>{t(`fair.title.${verdict}`)}</h2>
      <ul class="checks">
        {checks.map((check) => (
          <li key={check.text} class={check.result}>
            <Glyph name={MARKS[check.result]} />
            {check.text}
          </li>
        ))}
      </ul>
      {isGuests && <p>{t("fair.relayed")}</p>}
      {"secret" in result && (
        <details>
          <summary>{t("fair.how")}</summary>
          <div class="stack">
            <p>{t("fair.about")}</p>
            <dl>
              <dt>{t("fair.commitment")}</dt>
              <dd>{result.commitment}</dd>
              <dt>{t("fair.secret")}</dt>
              <dd>{result.secret}</dd>
              <dt>{t("fair.command")}</dt>
              <dd>gatitos verify gatitos-{game.id}.json</dd>
            </dl>
          </div>
        </details>
      )}
    </div>
  );
}
