import { useEffect, useState } from "preact/hooks";
import { countsIn } from "../../cards";
import { attempt, failureText } from "../../client/api";
import { openTable, playBots } from "../../client/tables";
import { homeHost } from "../../client/transports";
import { keepDeck } from "../../device/decks";
import type { Deck, RuleSet } from "../../types";
import { Button } from "../../ui/Button";
import { CardList } from "../../ui/CardList";
import { Choice } from "../../ui/fields";
import { Loading, Page, Problem } from "../../ui/Page";
import { t } from "../../words";
import { Cover } from "./Cover";
import { deckName, deckOf, isOwn, span } from "./deck";
import { KeepDeck } from "./KeepDeck";
import { openLink } from "./link";
import { useRuleSet } from "./ruleSet";
import { minutesOf, useTrial } from "./trial";

/** Where a deck's link leads. */
export function DeckPage({ code }: { code: string }) {
  const [opened, setOpened] = useState<RuleSet | { failure: unknown }>();
  useEffect(() => {
    openLink(code).then(setOpened, (failure) => setOpened({ failure }));
  }, []);
  if (!opened) return <Loading />;
  return "failure" in opened ? <Problem text={failureText(opened.failure)} /> : <Opened set={opened} />;
}

function Opened({ set }: { set: RuleSet }) {
  const { min_players: least, max_players: most } = set;
  const deck = deckOf(set);
  const [players, setPlayers] = useState(least);
  const sized = useRuleSet(deck, players);
  const trial = useTrial(deck, players, 1);
  const play = (start: (deck: Deck) => Promise<void>) => {
    if (isOwn(deck)) keepDeck(deck);
    return attempt(start(deck));
  };
  return (
    <Page title={t("deck.label")} class="narrow deck-page">
      <section class="panel stack">
        <div class="deck-head">
          <Cover deck={deck} />
          <div>
            <h2>
              <bdi>{deckName(deck)}</bdi>
            </h2>
            <small>
              {t("deck.players", { players: span(least, most) })}
              {trial && ` · ${t("shelf.minutes", { minutes: minutesOf(trial) })}`}
            </small>
          </div>
        </div>
        <Button tone="main" action="play-bots" onClick={() => play(playBots)}>
          {t("home.bots")}
        </Button>
        <Button tone="go" action="new-table" onClick={() => play(openTable)}>
          {t(homeHost.can("open_to_friends") ? "home.friends" : "home.table")}
        </Button>
        <KeepDeck deck={deck} />
        <Choice
          label={t("editor.size")}
          value={players}
          options={Array.from({ length: most - least + 1 }, (_, index) => [
            least + index,
            String(least + index),
          ])}
          onChange={setPlayers}
        />
        {sized && "failure" in sized ? (
          <p class="warning">{failureText(sized.failure)}</p>
        ) : (
          <CardList stacks={countsIn((sized ?? set).deck)} />
        )}
      </section>
    </Page>
  );
}
