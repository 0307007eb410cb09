import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Logo } from "../../art";
import { attempt } from "../../client/api";
import { catchUp } from "../../client/catchUp";
import { ownHomePage } from "../../client/homePage";
import { useOpenTables } from "../../client/open";
import { openTable, playBots } from "../../client/tables";
import { homeHost } from "../../client/transports";
import { quickGame } from "../../device/preferences";
import { seatsAt } from "../../device/seats";
import { lazy } from "../../lazy";
import { navigate, pageIn } from "../../router";
import { toast } from "../../toast";
import type { CardId } from "../../types";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Entry } from "../../ui/fields";
import { Page } from "../../ui/Page";
import { ProfileButton } from "../../ui/Profile";
import { t } from "../../words";
import { deckName } from "../decks/deck";
import { NewVersion, OfflineCopy } from "./OfflineCopy";
import { OtherTables, Strip, useLatestTable } from "./Strip";

const FAN: CardId[] = ["nope", "calico", "kitten", "tuxedo", "defuse"];

const doors = lazy(() => import("./doors"));
/** Someone who comes back from a replay finds their games still open. */
let moreWasOpen = false;

/** A link as it was pasted, or a table's code as it was read out. */
function enter(text: string): boolean {
  const page = pageIn(text) ?? pageIn(`/t/${text.replace(/[^a-z\d]/gi, "")}`);
  const [, section, , invitation] = page?.split("/") ?? [];
  // An invitation works only on the site that made it, which knows its brokers.
  const itsSite = invitation && text.match(/https?:\/\/[^\s#]+/)?.[0];
  const isKnown = page && (invitation || !section.startsWith("t") || homeHost.can("take_codes"));
  if (itsSite && itsSite !== ownHomePage()) location.assign(`${itsSite}#${page}`);
  else if (isKnown) navigate(page);
  else toast(t(homeHost.can("take_codes") ? "error.unknown_table" : "home.link.bad"));
  return Boolean(isKnown);
}

interface HomeProps {
  /** Fetches the line that says how a tournament stands. */
  tournamentNews: () => ComponentType<{ code: string }> | undefined;
}

/** Three things: bots, friends, and a code. All else is behind a door. */
export function Home({ tournamentNews }: HomeProps) {
  const [door, setDoor] = useState<"rivals" | "friends" | null>(null);
  const [moreIsOpen, setMoreOpen] = useState(moreWasOpen);
  const { bots, level, rules } = quickGame.value;
  const latest = useLatestTable();
  const open = useOpenTables().filter(({ code }) => seatsAt(code).tokens.length === 0);
  const hasCodes = homeHost.can("take_codes");
  const ownTable = homeHost.can("open_to_friends") ? "home.friends" : "home.table";
  const behind = door || moreIsOpen ? doors() : undefined;
  useEffect(catchUp, []);

  function toggleMore(details: HTMLDetailsElement) {
    moreWasOpen = details.open;
    setMoreOpen(details.open);
  }

  return (
    <Page class="home" news={<ProfileButton />}>
      <div class="hero">
        <div class="fan" aria-hidden="true">
          {FAN.map((card, index) => (
            <span key={card} style={{ "--place": index - 2 }}>
              <Card card={card} />
            </span>
          ))}
        </div>
        <h1 class="brand">
          <Logo />
          Gatitos
        </h1>
        <p>{t("home.tagline")}</p>
      </div>
      <div class="stack">
        <Strip latest={latest} tournamentNews={tournamentNews} />
        <div class="row way">
          <Button tone="main" class="tall" action="play-bots" onClick={() => attempt(playBots())}>
            {t("home.bots")}
            <small>
              {t("home.rivals", { count: bots })} · {t(`level.${level}`)} · <bdi>{deckName(rules)}</bdi>
            </small>
          </Button>
          <Button class="tall aside" icon="settings" action="rivals" onClick={() => setDoor("rivals")}>
            {t("home.options")}
          </Button>
        </div>
        <div class="row way">
          <Button tone="go" class="tall" action="new-table" onClick={() => attempt(openTable())}>
            {t(ownTable)}
            <small>{t(`${ownTable}.detail`)}</small>
          </Button>
          <Button class="tall aside" icon="people" action="friends" onClick={() => setDoor("friends")}>
            {open.length > 0 ? t("home.open", { count: open.length }) : t("home.ways.short")}
          </Button>
        </div>
        {homeHost.can("open_to_friends") && (
          <Entry
            kind={hasCodes ? "code" : "link"}
            draft="code"
            label={t(hasCodes ? "home.code" : "home.link")}
            button={t("home.enter")}
            maxLength={2000}
            onSubmit={enter}
          />
        )}
        <NewVersion />
        <details class="door" open={moreIsOpen} onToggle={(event) => toggleMore(event.currentTarget)}>
          <summary data-action="more">{t("home.more")}</summary>
          {moreIsOpen && behind && <behind.More />}
        </details>
        <OtherTables latest={latest} />
        <OfflineCopy />
      </div>
      <p class="note">{t("home.unofficial")}</p>
      {behind && door === "rivals" && <behind.QuickOptions onClose={() => setDoor(null)} />}
      {behind && door === "friends" && <behind.WithFriends open={open} onClose={() => setDoor(null)} />}
    </Page>
  );
}
