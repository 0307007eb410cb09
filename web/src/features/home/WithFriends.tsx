import { attempt } from "../../client/api";
import { offered } from "../../client/open";
import { quickMatch } from "../../client/quickMatch";
import { openSharedTable } from "../../client/tables";
import { homeHost } from "../../client/transports";
import { Link } from "../../router";
import type { OpenTable } from "../../types";
import { Button, Glyph } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { ShareAdvice } from "../../ui/ShareAdvice";
import { t } from "../../words";
import { OpenTableList } from "./OpenTableList";

export function WithFriends({ open, onClose }: { open: OpenTable[]; onClose: () => void }) {
  const { quick_match, strangers } = offered.value;
  return (
    <Dialog title={t("home.ways")} onClose={onClose}>
      {open.length > 0 && <OpenTableList tables={open} />}
      {homeHost.can("meet_strangers") && quick_match && strangers && (
        <Button icon="play" class="resume" action="quick-match" onClick={() => attempt(quickMatch())}>
          {t("home.quick")}
          <small>{t("home.quick.detail")}</small>
        </Button>
      )}
      <Button icon="phone" class="resume" action="shared" onClick={() => attempt(openSharedTable())}>
        {t("home.shared")}
        <small>{t("home.shared.detail")}</small>
      </Button>
      {homeHost.can("hold_tournaments") && (
        <Link to="/tournament/new" class="button resume">
          <Glyph name="trophy" />
          <span>
            {t("home.tournament")}
            <small>{t("home.tournament.detail")}</small>
          </span>
        </Link>
      )}
      {!homeHost.can("open_to_friends") && <ShareAdvice about="server.friends" />}
    </Dialog>
  );
}
