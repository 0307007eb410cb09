import { useState } from "preact/hooks";
import { attempt } from "../../client/api";
import type { AtTable } from "../../client/session";
import { draftOf, keepDraft } from "../../device/drafts";
import { profile } from "../../device/preferences";
import { Button } from "../../ui/Button";
import { useSecondsUntil } from "../../ui/hooks";
import { ProfileFields } from "../../ui/Profile";
import { t } from "../../words";

export function Rename({ session, table, seat, onClose }: AtTable & { seat: number; onClose: () => void }) {
  const { id, name } = table.players[seat];
  const [avatar, setAvatar] = useState(table.players[seat].avatar);
  // A game that starts takes this dialog away, and the name waits for its end.
  const draft = `name ${table.code} ${id}`;
  const wanted = { name: draftOf(draft) ?? name, avatar };
  // The seat's number may change while this is open.
  const [connection] = useState(session.at(seat));
  const seconds = useSecondsUntil(session.main.startsAt);

  function setWanted(chosen: typeof wanted) {
    keepDraft(draft, chosen.name);
    setAvatar(chosen.avatar);
  }

  function close() {
    keepDraft(draft);
    onClose();
  }

  async function save() {
    const chosen = { ...wanted, name: wanted.name.trim() || name };
    if (!connection || !(await attempt(connection.request("POST /name", chosen)))) return;
    if (!session.mode.passesDevice) profile.value = chosen;
    // They may have gone on typing while the answer was on its way.
    if ((draftOf(draft) ?? name) === wanted.name) close();
  }

  return (
    <form class="stack" onSubmit={(event) => event.preventDefault()}>
      <ProfileFields value={wanted} placeholder={name} onChange={setWanted} />
      {table.starts_in !== null && (
        <p class="waiting" role="timer">
          {t("next.starts", { count: seconds })}
        </p>
      )}
      <Button submit tone="main" action="save-name" onClick={save}>
        {t("rename.save")}
      </Button>
    </form>
  );
}
