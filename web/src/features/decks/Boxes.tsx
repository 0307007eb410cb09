import { useState } from "preact/hooks";
import { BoxArt } from "../../art";
import { countsIn } from "../../cards";
import { failureText } from "../../client/api";
import type { CardId, Deck, Edition, Expansion } from "../../types";
import { CardList } from "../../ui/CardList";
import { Switch } from "../../ui/fields";
import { t } from "../../words";
import { SWITCHES } from "./deck";
import { useRuleSet } from "./ruleSet";

/** Those on offer. Each has the words `edition.<name>` and `edition.<name>.detail`. */
const EXPANSIONS: Expansion[] = ["imploding", "streaking", "barking", "zombie"];

/** A table at which no box leaves a card out. */
const SAMPLE_PLAYERS = 4;

interface BoxesProps {
  edition: Edition;
  expansions: Expansion[];
  onChange: (expansions: Expansion[]) => unknown;
}

export function Boxes({ edition, expansions, onChange }: BoxesProps) {
  return (
    <>
      {EXPANSIONS.map((box) => (
        <div key={box} class="box" data-box={box}>
          <Switch
            label={t(`edition.${box}`)}
            detail={t(`edition.${box}.detail`)}
            checked={expansions.includes(box)}
            onChange={(on) =>
              onChange(on ? [...expansions, box].sort() : expansions.filter((other) => other !== box))
            }
          >
            <span class="box-cover">
              <BoxArt box={box} />
            </span>
          </Switch>
          <Contents edition={edition} box={box} />
        </div>
      ))}
    </>
  );
}

interface InBox {
  edition: Edition;
  box: Expansion;
}

/** Closed, it fetches neither the counts nor the pictures. */
function Contents(props: InBox) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("edition.cards")}</summary>
      {open && <AddedCards {...props} />}
    </details>
  );
}

function AddedCards({ edition, box }: InBox) {
  const plain = useRuleSet({ edition }, SAMPLE_PLAYERS);
  const boxed = useRuleSet({ edition, expansions: [box] }, SAMPLE_PLAYERS);
  if (!plain || !boxed) return null;
  if ("failure" in plain) return <p class="warning">{failureText(plain.failure)}</p>;
  if ("failure" in boxed) return <p class="warning">{failureText(boxed.failure)}</p>;
  const added = countsIn(boxed.deck).map(([card, count]): [CardId, number] => [
    card,
    count - (plain.deck[card] ?? 0),
  ]);
  return <CardList stacks={added.filter(([, count]) => count > 0)} />;
}

export function HouseSwitches({ deck, onChange }: { deck: Deck; onChange: (deck: Deck) => unknown }) {
  const usual = useRuleSet({ edition: deck.edition ?? (deck.recipe ? "modern" : "classic") });
  if (!usual || "failure" in usual) return null;
  const change = (name: (typeof SWITCHES)[number], on: boolean) => {
    const { [name]: _, ...others } = deck;
    return onChange(on === usual.rules[name] ? others : { ...others, [name]: on });
  };
  return SWITCHES.map((name) => (
    <Switch
      key={name}
      label={t(`house.${name}`)}
      detail={t(`rules.${name}`)}
      checked={deck[name] ?? usual.rules[name]}
      onChange={(on) => change(name, on)}
    />
  ));
}
