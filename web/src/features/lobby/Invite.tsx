import { useEffect, useState } from "preact/hooks";
import type { Session } from "../../client/session";
import { address } from "../../device/preferences";
import type { Invitation } from "../../types";
import { Glyph } from "../../ui/Button";
import { Choice } from "../../ui/fields";
import { LinkToSend } from "../../ui/LinkToSend";
import { ShareAdvice } from "../../ui/ShareAdvice";
import { t } from "../../words";
import { isLocal } from "./links";

type Shown = Pick<Invitation, "link"> & Partial<Invitation>;
type Ask = (query: { address: string }) => Promise<Invitation>;

function useInvitation(code: string, ask?: Ask): Shown {
  const [invitation, setInvitation] = useState<Shown>({ link: `${location.origin}/t/${code}` });
  useEffect(() => {
    // Without an answer, this page's own address stands.
    ask?.({ address: address.value }).then(setInvitation, () => {});
  }, [code, !ask, address.value]);
  return invitation;
}

interface InviteProps {
  session: Session;
  brief?: boolean;
}

/** The QR code, the code and the link. A `brief` one has nothing to press, for a screen across the room. */
export function Invite({ session, brief }: InviteProps) {
  if (!session.transport.can("invite")) return <ShareAdvice about="server.friends" />;
  const { main } = session;
  const ask: Ask | undefined = main.online.value
    ? (query) => main.request("GET /invite", undefined, { query })
    : undefined;
  return <InviteLinks code={session.code} ask={ask} hosting={session.host !== undefined} brief={brief} />;
}

interface InviteLinksProps {
  code: string;
  /** Gets the invitation to whatever has the code. It is missing while the server can't be reached. */
  ask?: Ask;
  hosting: boolean;
  brief?: boolean;
}

export function InviteLinks({ code, ask, hosting, brief }: InviteLinksProps) {
  const { link, qr, addresses = [] } = useInvitation(code, ask);

  return (
    <div class="invite stack">
      <div class="invite-code">
        <svg
          class="qr"
          viewBox={`0 0 ${qr?.size ?? 1} ${qr?.size ?? 1}`}
          role="img"
          aria-label={t("invite.qr")}
        >
          <path d={qr?.path} />
        </svg>
        <p>
          <small>{t("invite.code")}</small>
          <b class="big-code" translate={false}>
            {code}
          </b>
          <small>{brief ? link.replace(/^\w+:\/\//, "") : t("invite.scan")}</small>
        </p>
      </div>
      {!brief && (
        <>
          <LinkToSend link={link} label={t("invite.link")} message={t("invite.message", { link })}>
            <a
              class="button round"
              href={`/tv/${code}`}
              target="_blank"
              rel="noreferrer"
              aria-label={t("invite.tv")}
              title={t("invite.tv")}
            >
              <Glyph name="tv" />
            </a>
          </LinkToSend>
          {hosting && isLocal(link) && <ShareAdvice about="invite.local" />}
          {addresses.length > 1 && (
            <details>
              <summary>{t("invite.address")}</summary>
              <Choice
                label={t("invite.link")}
                value={addresses.includes(address.value) ? address.value : addresses[0]}
                options={addresses.map((one) => [one, one])}
                onChange={(picked) => {
                  address.value = picked;
                }}
              />
            </details>
          )}
        </>
      )}
    </div>
  );
}
