import type { AtTable } from "../../client/session";
import { hosting } from "../../device/preferences";
import type { Settings } from "../../types";
import { Choice, Switch } from "../../ui/fields";
import { t } from "../../words";
import { SpeedChoice } from "./Speed";
import { social } from "./socialChunk";

export function duration(seconds: number | null): string {
  return seconds === null ? t("pace.untimed") : t("pace.seconds", { seconds });
}

export function Pace({ session, table }: AtTable) {
  async function change(settings: Partial<Settings>) {
    if (await session.change(settings)) hosting.value = { ...hosting.value, ...settings };
  }
  return (
    <>
      <SpeedChoice session={session} table={table} />
      <Choice
        label={t("pace.window")}
        value={table.nope_seconds}
        options={[3, 6, null].map((seconds) => [seconds, duration(seconds)])}
        onChange={(seconds) => change({ nope_seconds: seconds })}
      />
      <Choice
        label={t("pace.turn")}
        value={table.turn_seconds}
        options={[30, 60, null].map((seconds) => [seconds, duration(seconds)])}
        onChange={(seconds) => change({ turn_seconds: seconds })}
      />
    </>
  );
}

/** Who can come to the table, and what they can say there. */
export function Access({ session, table }: AtTable) {
  if (!session.transport.can("invite")) return null;
  const Openness = social()?.Openness;
  return (
    <>
      <Switch
        label={t("pace.lock")}
        detail={t("pace.lock.detail")}
        checked={table.locked}
        onChange={(locked) => session.change({ locked })}
      />
      {Openness && <Openness session={session} table={table} />}
    </>
  );
}
