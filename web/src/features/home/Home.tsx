import type { ComponentType } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Logo } from "../../art";
import { attempt } from "../../client/api";
import { catchUp, isOpen } from "../../client/catchUp";
import { offered, useOpenTables } from "../../client/open";
import { quickMatch } from "../../client/quickMatch";
import { openSharedTable, openTable, playBots } from "../../client/tables";
import { homeHost } from "../../client/transports";
import { playedGames } from "../../device/games";
import { quickGame } from "../../device/preferences";
import { climbed } from "../../device/progress";
import { heldTables } from "../../device/seats";
import { openTournaments } from "../../device/tournaments";
import { Link, navigate, pageIn } from "../../router";
import { toast } from "../../toast";
import type { CardId, Deck } from "../../types";
import { Button, classes, Glyph } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { Entry, Stepper } from "../../ui/fields";
import { Page } from "../../ui/Page";
import { Profile } from "../../ui/Profile";
import { ShareAdvice } from "../../ui/ShareAdvice";
import { t } from "../../words";
import { DeckButton } from "../decks/DeckButton";
import { deckName } from "../decks/deck";
import { useRuleSet } from "../decks/ruleSet";
import { LevelChoice } from "../lobby/choices";
import { SpeedChoice } from "../lobby/Speed";
import { social } from "../lobby/socialChunk";
import { startGuide } from "../play/guide";
import { History } from "./History";
import { NewVersion, OfflineCopy } from "./OfflineCopy";
import { NextRung, SoloLinks } from "./SoloLinks";
import { WayBack } from "./WayBack";

const FAN: CardId[] = ["nope", "calico", "kitten", "tuxedo", "defuse"];

/** A link as it was pasted, or a table's code as it was read out. */
function enter(text: string): boolean {
  const page = pageIn(text) ?? pageIn(`/t/${text.replace(/[^a-z\d]/gi, "")}`);
  if (page) navigate(page);
  else toast(t("error.unknown_table"));
  return Boolean(page);
}

function showOpenTables(): void {
  const list = document.getElementById("open-tables");
  list?.scrollIntoView();
  list?.focus();
}

interface HomeProps {
  /** Fetches the line that says how a tournament stands. */
  tournamentNews: () => ComponentType<{ code: string }> | undefined;
}

export function Home({ tournamentNews }: HomeProps) {
  const [choosing, setChoosing] = useState(false);
  const { bots, level, rules } = quickGame.value;
  const tables = heldTables().filter(([, seats]) => seats.status && isOpen(seats));
  // What is learned later goes below, where it moves no button under a finger.
  const latest = useRef(tables.find(([, seats]) => seats.status !== "over")).current;
  const tournament = useRef(openTournaments().at(-1)).current;
  const HomeNews = tournament && tournamentNews();
  const others = tables.filter(([code]) => code !== latest?.[0]);
  const ownTable = homeHost.can("invite") ? "home.friends" : "home.table";
  const climbing = useRef(
    Object.keys(climbed.value).length > 0 || playedGames.value.some((game) => game.rung),
  ).current;
  useEffect(catchUp, []);
  const held = new Set(tables.map(([code]) => code));
  const listed = useOpenTables();
  const open = useMemo(() => listed.filter(({ code }) => !held.has(code)), [listed]);
  const OpenTableList = open.length > 0 ? social()?.OpenTableList : undefined;
  // The list is at the foot, where its coming moves nothing, so the head points to it.
  const news = OpenTableList && (
    <Button tone="quiet" class="open-news" action="open-tables" onClick={showOpenTables}>
      {t("home.open", { count: open.length })}
    </Button>
  );
  return (
    <Page class="home" news={news}>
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
        {tournament && (
          <Link to={`/t/${tournament}`} class="button resume">
            <Glyph name="trophy" />
            <span>
              {t("resume.tournament", { code: tournament })}
              <small>{HomeNews && <HomeNews code={tournament} />}&nbsp;</small>
            </span>
          </Link>
        )}
        {latest && (
          <div class={classes(!tables.some(([code]) => code === latest[0]) && "gone")}>
            <WayBack code={latest[0]} seats={latest[1]} />
          </div>
        )}
        <NewVersion />
        {climbing && !latest && <NextRung />}
        <div class="panel stack">
          <Profile />
          <div class="row">
            <Button tone="main" class="tall" action="play-bots" onClick={() => attempt(playBots())}>
              {t("home.bots")}
              <small>
                {t("home.rivals", { count: bots })} · {t(`level.${level}`)} · <bdi>{deckName(rules)}</bdi>
              </small>
            </Button>
            <Button
              icon="settings"
              class="tall"
              label={t("home.options")}
              onClick={() => setChoosing(true)}
            />
          </div>
          <Button tone="go" class="tall" action="new-table" onClick={() => attempt(openTable())}>
            {t(ownTable)}
            <small>{t(`${ownTable}.detail`)}</small>
          </Button>
          {homeHost.can("meet_strangers") && (
            <div class="row">
              {offered.value.quick_match && (
                <Button action="quick-match" onClick={() => attempt(quickMatch())}>
                  {t("home.quick")}
                </Button>
              )}
              <Link to="/tournament/new" class="button">
                {t("home.tournament")}
              </Link>
            </div>
          )}
          <SoloLinks />
          <div class="row">
            <Button icon="help" action="guide" onClick={() => attempt(startGuide())}>
              {t("home.guide")}
            </Button>
            <Button icon="phone" action="shared" onClick={() => attempt(openSharedTable())}>
              {t("home.shared")}
            </Button>
          </div>
          {homeHost.can("invite") ? (
            <Entry
              kind="code"
              draft="code"
              label={t("home.code")}
              button={t("home.enter")}
              maxLength={2000}
              onSubmit={enter}
            />
          ) : (
            <ShareAdvice about="server.friends" />
          )}
        </div>
        {climbing && latest && !latest[1].solo && <NextRung />}
        {others.length > 0 && (
          <section class="panel stack">
            <h2>{t("resume.title")}</h2>
            {others.map(([code, seats]) => (
              <WayBack key={code} code={code} seats={seats} />
            ))}
          </section>
        )}
        <History />
        <OfflineCopy />
      </div>
      {OpenTableList && <OpenTableList tables={open} />}
      <p class="note">{t("home.unofficial")}</p>
      {choosing && <QuickOptions onClose={() => setChoosing(false)} />}
    </Page>
  );
}

function QuickOptions({ onClose }: { onClose: () => void }) {
  const options = quickGame.value;
  function change(part: Partial<typeof options>) {
    quickGame.value = { ...options, ...part };
  }
  const verdict = useRuleSet(options.rules);
  const set = verdict && "deck" in verdict ? verdict : undefined;
  const [least, most] = set ? [set.min_players - 1, set.max_players - 1] : [options.bots, options.bots];
  useEffect(() => {
    if (options.bots > most || options.bots < least) change({ bots: options.bots > most ? most : least });
  }, [least, most]);
  function choose(rules: Deck) {
    change({ rules });
    return true;
  }
  return (
    <Dialog title={t("home.options")} onClose={onClose}>
      <Stepper
        label={t("home.how_many")}
        value={options.bots}
        min={least}
        max={most}
        onChange={(bots) => change({ bots })}
      />
      <LevelChoice level={options.level} onChange={(level) => change({ level })} />
      <DeckButton deck={options.rules} players={options.bots + 1} onChoose={choose} />
      <SpeedChoice />
      <div class="dialog-foot stack">
        <Button tone="main" onClick={() => attempt(playBots())}>
          {t("home.bots")}
        </Button>
      </div>
    </Dialog>
  );
}
