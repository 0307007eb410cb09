import type { AtTable } from "../../client/session";
import { hosting } from "../../device/preferences";
import { Choice } from "../../ui/fields";
import { t } from "../../words";

const USUAL_WINS = [2, 3, 5];

export function MatchLength({ session, table }: AtTable) {
  async function change(first_to: number | null) {
    if (await session.change({ first_to })) hosting.value = { ...hosting.value, first_to };
  }
  const lengths = [...new Set([null, ...USUAL_WINS, table.first_to])];
  const isReached = table.players.some(({ wins = 0 }) => wins >= (table.first_to ?? Infinity));
  return (
    <>
      <Choice
        label={t("match.length")}
        value={table.first_to}
        options={lengths.map((count) => [count, count ? String(count) : t("match.endless")])}
        onChange={change}
      />
      {isReached && <p role="status">{t("match.reached")}</p>}
    </>
  );
}
