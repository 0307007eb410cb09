import type { Session } from "../client/session";
import { forgetTable } from "../client/tables";
import { NewVersion } from "../features/home/OfflineCopy";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Loading, Page } from "../ui/Page";
import { t } from "../words";

/** In place of a table that hasn't come, with the reason once there is one. */
export function Waiting({ session }: { session: Session }) {
  const contact = session.transport.contact.value;
  if (contact === "good" || contact === "connecting" || contact === "cut_off") return <Loading />;
  function forget() {
    forgetTable(session.code);
    navigate("/", "replace");
  }
  return (
    <Page title={t("relay.title")} class="narrow">
      <div class="panel stack centred" data-contact={contact}>
        <p role="status">{t(`relay.${contact}`)}</p>
        {contact === "other_version" && <NewVersion />}
        {contact === "host_away" && <small>{t("relay.host_away.detail")}</small>}
        {session.seats.value.length > 0 && (
          <Button class="plain" icon="leave" action="forget" onClick={forget}>
            {t("relay.forget")}
          </Button>
        )}
      </div>
    </Page>
  );
}
