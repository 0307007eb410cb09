import { useEffect, useState } from "preact/hooks";
import { ownHomePage } from "../../client/homePage";
import type { Session } from "../../client/session";
import { address } from "../../device/preferences";
import { relayedAt, sharedRoute } from "../../device/relayed";
import { hrefOf } from "../../router";
import type { Invitation } from "../../types";
import { Button, classes, Glyph } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice } from "../../ui/fields";
import { LinkToSend } from "../../ui/LinkToSend";
import { qrDrawing } from "../../ui/qr";
import { ShareAdvice } from "../../ui/ShareAdvice";
import { t } from "../../words";
import "../../words/night";
import { FarAway } from "./FarAway";
import { isLocal } from "./links";

type Shown = Pick<Invitation, "link"> & Partial<Invitation>;
type Ask = (query: { address: string }) => Promise<Invitation>;

function useInvitation(code: string, ask?: Ask): Shown {
  const [invitation, setInvitation] = useState<Shown>(() => {
    const link = new URL(hrefOf(sharedRoute("t", code)), ownHomePage()).href;
    return { link, qr: relayedAt(code) && qrDrawing(link) };
  });
  useEffect(() => {
    // Without an answer, this page's own address stands.
    if (!relayedAt(code)) ask?.({ address: address.value }).then(setInvitation, () => {});
  }, [code, !ask, address.value]);
  return invitation;
}

interface InviteProps {
  session: Session;
  brief?: boolean;
}

function askFor({ main, seats }: Session): Ask | undefined {
  const asker = seats.value[0] ?? main;
  return main.online.value ? (query) => asker.request("GET /invite", undefined, { query }) : undefined;
}

/** The QR code, the code and the link. A `brief` one has nothing to press, for a screen across the room. */
export function Invite({ session, brief }: InviteProps) {
  if (!session.transport.can("invite")) return <ShareAdvice about="server.friends" />;
  if (session.transport.contact.value === "cut_off") return <p class="warning">{t("relay.cannot_invite")}</p>;
  return (
    <InviteLinks
      code={session.code}
      ask={askFor(session)}
      hosting={session.host !== undefined}
      brief={brief}
    />
  );
}

function Qr({ qr }: Shown) {
  return (
    <svg class="qr" viewBox={`0 0 ${qr?.size ?? 1} ${qr?.size ?? 1}`} role="img" aria-label={t("invite.qr")}>
      <path d={qr?.path} />
    </svg>
  );
}

export function TvLink({ code }: { code: string }) {
  return (
    <a
      class="button"
      href={hrefOf(sharedRoute("tv", code))}
      target="_blank"
      rel="noreferrer"
      title={t("invite.tv")}
      data-action="tv"
    >
      <Glyph name="tv" />
      <span>{t("invite.tv.short")}</span>
    </a>
  );
}

/** For the lobby: what friends in the room need, and the way to the link for those who aren't. */
export function ShortInvite({ session }: InviteProps) {
  const [sending, setSending] = useState(false);
  const invitation = useInvitation(session.code, askFor(session));
  const hasCode = session.transport.can("take_codes");
  const contact = session.transport.contact.value;
  if (contact === "connecting" || contact === "cut_off") {
    return (
      <section class="panel short-invite unready" data-contact={contact}>
        <p role="status">{t(contact === "cut_off" ? "relay.cannot_invite" : "net.connecting")}</p>
      </section>
    );
  }
  return (
    <section class="panel short-invite">
      <Qr {...invitation} />
      <div>
        <h2>{t("lobby.invite")}</h2>
        {hasCode ? (
          <b class="big-code" translate={false}>
            {session.code}
          </b>
        ) : (
          <small>{t("invite.relayed")}</small>
        )}
        <div class="row">
          <Button action="invite" onClick={() => setSending(true)}>
            {t("invite.send")}
          </Button>
          <TvLink code={session.code} />
        </div>
      </div>
      {sending && (
        <Dialog title={t("lobby.invite")} onClose={() => setSending(false)}>
          <Invite session={session} />
        </Dialog>
      )}
    </section>
  );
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
  const isRelayed = relayedAt(code) !== undefined;

  return (
    <div class={classes("invite stack", isRelayed && "relayed")}>
      <div class="invite-code">
        <Qr link={link} qr={qr} />
        {!isRelayed && (
          <p>
            <small>{t("invite.code")}</small>
            <b class="big-code" translate={false}>
              {code}
            </b>
            {brief && <small>{link.replace(/^\w+:\/\//, "")}</small>}
          </p>
        )}
      </div>
      {!brief && (
        <>
          <LinkToSend link={link} label={t("invite.link")} message={t("invite.message", { link })}>
            <TvLink code={code} />
          </LinkToSend>
          {hosting && !isRelayed && <FarAway link={link} isLocal={isLocal(link)} />}
          {isRelayed && <small>{t("invite.relayed.detail")}</small>}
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
