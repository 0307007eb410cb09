import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { stacksOf } from "../cards";
import { playEffect } from "../table/captions";
import type { CardId, Move } from "../types";
import { Button } from "../ui/Button";
import { CardIcon, Face } from "../ui/Card";
import { CardGrid } from "../ui/CardGrid";
import { cardName, listOf, t } from "../words";
import { Panel, Waiting } from "./frame";
import { distinct, type Turn } from "./turn";

interface PlayPanelProps {
  turn: Turn;
  /** The card that the player began with. */
  card: CardId;
  /** The legal plays to choose from, all of one size. */
  plays: Move[];
  onBack: () => void;
}

/** Narrows several legal plays down to one: which cards, at whom, and for which card. */
export function PlayPanel({ turn, card, plays: all, onBack }: PlayPanelProps) {
  const [plays, setPlays] = useState(all);
  const [five, setFive] = useState<CardId[] | null>(null);
  const back = <Button icon="back" label={t("ui.back")} action="cancel" onClick={onBack} />;
  const step = { turn, back };

  function narrow(keep: (move: Move) => boolean) {
    const left = plays.filter(keep);
    if (left.length === 1) turn.act(left[0]);
    else setPlays(left);
  }

  if (plays[0].cards?.length === 5) {
    if (!five) return <PickFive {...step} first={card} onPick={setFive} />;
    const discarded = plays
      .map((move) => move.want as CardId)
      .filter((want) => turn.view.discard.includes(want));
    const wants = distinct([...discarded, ...five]);
    const play = (want: CardId) => turn.act({ ...plays[0], cards: five, want });
    return <PickCard {...step} title={t("choose.recover")} cards={wants} onPick={play} />;
  }
  const sets = distinct(plays.map((move) => String(move.cards)));
  if (sets.length > 1) {
    return <PickSet {...step} sets={sets} onPick={(set) => narrow((move) => String(move.cards) === set)} />;
  }
  const targets = distinct(plays.map((move) => move.target as number));
  if (targets.length > 1) {
    const aim = (target: number) => narrow((move) => move.target === target);
    return <PickTarget {...step} cards={plays[0].cards ?? []} targets={targets} onPick={aim} />;
  }
  return (
    <PickCard
      {...step}
      title={t("choose.want", { name: turn.names[targets[0]] })}
      cards={plays.map((move) => move.want as CardId)}
      onPick={(want) => narrow((move) => move.want === want)}
    />
  );
}

interface Step<T> {
  turn: Turn;
  back: ComponentChildren;
  onPick: (choice: T) => void;
}

function PickSet({ back, sets, onPick }: Step<string> & { sets: string[] }) {
  return (
    <Panel
      bare
      caption={{ title: t("choose.set"), detail: playEffect(sets[0].split(",")) }}
      actions={[back, <Waiting key="hint">{t("choose.tap")}</Waiting>]}
    >
      <div class="options">
        {sets.map((set) => {
          const cards = set.split(",");
          const name = listOf(cards.map(cardName));
          return (
            <button
              key={set}
              type="button"
              class="option"
              data-action="set"
              aria-label={name}
              onClick={() => onPick(set)}
            >
              <span class="option-cards">
                {cards.map((card, index) => (
                  <CardIcon key={index} card={card} />
                ))}
              </span>
              <small>{distinct(cards).map(cardName).join(" + ")}</small>
            </button>
          );
        })}
      </div>
    </Panel>
  );
}

function PickTarget({
  turn,
  back,
  cards,
  targets,
  onPick,
}: Step<number> & { cards: CardId[]; targets: number[] }) {
  return (
    <Panel
      bare
      caption={{ title: t("choose.target"), detail: playEffect(cards) }}
      actions={[back, <Waiting key="hint">{t("choose.tap")}</Waiting>]}
    >
      <div class={targets.length > 4 ? "options many" : "options"}>
        {targets.map((seat) => (
          <button key={seat} type="button" class="option" data-action="target" onClick={() => onPick(seat)}>
            <Face avatar={turn.players[seat].avatar} />
            <bdi>{turn.names[seat]}</bdi>
            <small>{t("table.cards", { count: turn.view.hand_sizes[seat] })}</small>
          </button>
        ))}
      </div>
    </Panel>
  );
}

function PickCard({ back, title, cards, onPick }: Step<CardId> & { title: string; cards: CardId[] }) {
  const [chosen, setChosen] = useState<CardId | null>(null);
  return (
    <Panel
      bare
      caption={{ title, detail: chosen ? t(`card.${chosen}.effect`) : undefined }}
      actions={
        <>
          {back}
          <Button tone="go" action="want" disabled={!chosen} onClick={() => chosen && onPick(chosen)}>
            {chosen ? t("choose.confirm", { card: cardName(chosen) }) : t("hand.tap_a_card")}
          </Button>
        </>
      }
    >
      <CardGrid
        label={title}
        stacks={stacksOf(cards)}
        selected={[chosen]}
        onPick={(card) => (card === chosen ? onPick(card) : setChosen(card))}
      />
    </Panel>
  );
}

function PickFive({ turn, back, first, onPick }: Step<CardId[]> & { first: CardId }) {
  const [chosen, setChosen] = useState([first]);
  function toggle(card: CardId) {
    setChosen(
      chosen.includes(card) ? chosen.filter((other) => other !== card) : [...chosen.slice(0, 4), card],
    );
  }
  return (
    <Panel
      bare
      caption={{ title: t("choose.five"), detail: t("set.five.effect") }}
      actions={
        <>
          {back}
          <Button tone="go" action="these" disabled={chosen.length < 5} onClick={() => onPick(chosen)}>
            {chosen.length < 5 ? t("choose.more", { count: 5 - chosen.length }) : t("choose.these")}
          </Button>
        </>
      }
    >
      <CardGrid
        label={t("choose.five")}
        stacks={stacksOf(turn.view.hand)}
        selected={chosen}
        onPick={toggle}
      />
    </Panel>
  );
}
