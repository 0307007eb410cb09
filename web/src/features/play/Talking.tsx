import type { AtTable } from "../../client/session";
import type { Reaction, View } from "../../types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ReactionRow } from "../../ui/ReactionRow";
import { t } from "../../words";
import { social } from "../lobby/socialChunk";
import { isSolo } from "./solo";
import { isAwaited } from "./turn";

/** Bots don't listen, so among them there are only the faces. */
function hasListeners({ session, table }: AtTable): boolean {
  return session.transport.can("carry_talk") && !isSolo(table);
}

export function TalkOpener({ session, table, onClick }: AtTable & { onClick: () => void }) {
  if (hasListeners({ session, table }))
    return <Button icon="talk" tone="quiet" action="talk" label={t("talk.title")} onClick={onClick} />;
  if (table.you === null) return null;
  return <Button icon="smile" tone="quiet" label={t("reaction.title")} onClick={onClick} />;
}

/** The dialog when it is open, and the voice for screen readers always. */
export function Talking({ session, table }: AtTable) {
  const open = session.chatter.isOpen.value;
  const onClose = () => session.chatter.close();
  const chunk = hasListeners({ session, table }) ? social() : undefined;
  if (chunk) {
    return (
      <>
        <chunk.TalkAnnouncer session={session} />
        {open && (
          <chunk.TalkDialog
            session={session}
            table={table}
            awaited={isAwaited(table.view as View)}
            onClose={onClose}
          />
        )}
      </>
    );
  }
  if (!open) return null;
  function react(reaction: Reaction) {
    session.main.react(reaction);
    onClose();
  }
  return (
    <Dialog title={t("reaction.title")} onClose={onClose}>
      <ReactionRow onReact={react} />
    </Dialog>
  );
}
