import type { AtTable } from "../../client/session";
import { BOT_SECONDS, type Speed, speed } from "../../device/preferences";
import { Choice } from "../../ui/fields";
import { t } from "../../words";

const SPEEDS = Object.keys(BOT_SECONDS) as Speed[];

/** How long bots take: at the host's table, or else in the games to come. The device remembers it. */
export function SpeedChoice({ session, table }: Partial<AtTable>) {
  async function change(chosen: Speed | undefined) {
    if (!chosen || (session && !(await session.change({ bot_seconds: BOT_SECONDS[chosen] })))) return;
    speed.value = chosen;
  }
  return (
    <Choice
      label={t("speed.title")}
      value={table ? SPEEDS.find((name) => BOT_SECONDS[name] === table.bot_seconds) : speed.value}
      options={SPEEDS.map((name) => [name, t(`speed.${name}`)])}
      onChange={change}
    />
  );
}
