import { useState } from "preact/hooks";
import { Logo } from "../art";
import { quickGame } from "../device/preferences";
import { EditionChoice, LevelChoice } from "../lobby/choices";
import { attempt } from "../net/api";
import { openSharedTable, openTable, playBots } from "../net/tables";
import { startGuide } from "../play/guide";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Dialog } from "../ui/Dialog";
import { Choice, Entry } from "../ui/fields";
import { Page } from "../ui/Page";
import { Profile } from "../ui/Profile";
import { t } from "../words";
import { History, Unfinished } from "./History";

const FAN = ["nope", "calico", "kitten", "tuxedo", "defuse"];

/** A table's code, as it was read out or as part of a pasted link. */
function codeIn(text: string): string {
  const parts = text.replace(/[\s-]/g, "").split("/").filter(Boolean);
  return encodeURIComponent(parts.at(-1)?.toUpperCase() ?? "");
}

export function Home() {
  const [choosing, setChoosing] = useState(false);
  const { bots, level, edition } = quickGame.value;
  return (
    <Page class="home">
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
        <Unfinished />
        <div class="panel stack">
          <Profile />
          <div class="row">
            <Button tone="main" class="tall" action="play-bots" onClick={() => attempt(playBots())}>
              {t("home.bots")}
              <small>
                {t("home.rivals", { count: bots })} · {t(`level.${level}`)} · {t(`edition.${edition}`)}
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
            {t("home.friends")}
            <small>{t("home.friends.detail")}</small>
          </Button>
          <div class="row">
            <Button icon="help" action="guide" onClick={() => attempt(startGuide())}>
              {t("home.guide")}
            </Button>
            <Button icon="phone" action="shared" onClick={() => attempt(openSharedTable())}>
              {t("home.shared")}
            </Button>
          </div>
          <Entry
            kind="code"
            label={t("home.code")}
            button={t("home.enter")}
            maxLength={200}
            onSubmit={(code) => void navigate(`/t/${codeIn(code)}`)}
          />
        </div>
        <History />
        <p class="note">{t("home.unofficial")}</p>
      </div>
      {choosing && <QuickOptions onClose={() => setChoosing(false)} />}
    </Page>
  );
}

function QuickOptions({ onClose }: { onClose: () => void }) {
  const options = quickGame.value;
  function change(part: Partial<typeof options>) {
    quickGame.value = { ...options, ...part };
  }
  return (
    <Dialog title={t("home.options")} onClose={onClose}>
      <Choice
        label={t("home.how_many")}
        value={options.bots}
        options={[1, 2, 3, 4].map((count) => [count, String(count)])}
        onChange={(bots) => change({ bots })}
      />
      <LevelChoice level={options.level} onChange={(level) => change({ level })} />
      <EditionChoice
        {...options}
        onEdition={(edition) => change({ edition })}
        onImploding={(imploding) => change({ imploding })}
      />
      <div class="dialog-foot stack">
        <Button tone="main" onClick={() => attempt(playBots())}>
          {t("home.bots")}
        </Button>
      </div>
    </Dialog>
  );
}
