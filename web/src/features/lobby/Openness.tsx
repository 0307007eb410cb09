import { useEffect } from "preact/hooks";
import { fetchOpenTables, offered } from "../../client/open";
import type { AtTable } from "../../client/session";
import { hosting } from "../../device/preferences";
import { Switch } from "../../ui/fields";
import { t } from "../../words";

/** Whether strangers can find the table, and whether people may type at it. */
export function Openness({ session, table }: AtTable) {
  const canList = session.transport.can("meet_strangers");
  useEffect(() => {
    if (canList) fetchOpenTables().catch(() => {});
  }, []);

  // Listing is never remembered: the next table may be for friends alone.
  async function allowTyping(chat: boolean) {
    if (await session.change({ chat })) hosting.value = { ...hosting.value, chat };
  }

  return (
    <>
      {canList && (offered.value.listing || table.listed) && (
        <Switch
          label={t("open.list")}
          detail={t(table.listed && table.locked ? "open.list.locked" : "open.list.detail")}
          checked={table.listed}
          onChange={(listed) => session.change({ listed })}
        />
      )}
      <Switch
        label={t("talk.allow")}
        detail={t(table.listed ? "talk.allow.listed" : "talk.allow.detail")}
        checked={table.free_text}
        disabled={table.listed}
        onChange={allowTyping}
      />
    </>
  );
}
