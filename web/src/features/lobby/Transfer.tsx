import { useState } from "preact/hooks";
import { attempt } from "../../client/api";
import type { Connection } from "../../client/connection";
import type { Session } from "../../client/session";
import { relayedAt } from "../../device/relayed";
import type { TransferPin } from "../../types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../words";
import { Invite } from "./Invite";

/** Moves a seat, or a place in the queue, to another device. It goes away with the seat. */
export function Transfer({ session, connection }: { session: Session; connection: Connection }) {
  const [offer, setOffer] = useState<TransferPin>();
  if (!session.transport.can("invite") || session.mode.inContest) return null;
  if (relayedAt(session.code)?.hosts) return null; // the game itself would stay behind
  const ask = async () => setOffer(await attempt(connection.request("POST /transfer")));
  return (
    <>
      <Button icon="phone" action="transfer" onClick={ask}>
        {t("menu.transfer")}
      </Button>
      {offer && (
        <Dialog title={t("menu.transfer")} onClose={() => setOffer(undefined)}>
          <p>{t("transfer.how", { count: Math.round(offer.seconds / 60) })}</p>
          <p class="big-code" translate={false} data-pin>
            {offer.pin}
          </p>
          <Invite session={session} brief={session.transport.can("take_codes")} />
        </Dialog>
      )}
    </>
  );
}
