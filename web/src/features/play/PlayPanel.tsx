import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { stacksOf } from "../../cards";
import type { AnyOf, CardId, PlayMove } from "../../types";
import { Button } from "../../ui/Button";
import { CardIcon } from "../../ui/Card";
import { CardGrid } from "../../ui/CardGrid";
import { cardName, listOf, t } from "../../words";
import { playEffect } from "../table/captions";
import { Panel, Waiting } from "./frame";
import { SeatOptions } from "./SeatOptions";
import { distinct, type Turn } from "./turn";

interface PlayPanelProps {
  turn: Turn;
  /** The card that the player began with. */
  card: CardId;
  /** The legal plays to choose from, all of one size. */
  plays: PlayMove[];
  onBack: () => void;
}

/** Narrows several legal plays down to one: which cards, at whom, and for which card. */
export function PlayPanel({ turn, card, plays: all, onBack }: PlayPanelProps) {
  const [plays, setPlays] = useState(all);
  const [picked, setPicked] = useState<CardId[] | null>(null);
  const back = <Button icon="back" label={t("ui.back")} action="cancel" onClick={onBack} />;
  const step = { turn, back };

  function narrow(keep: (move: PlayMove) => boolean) {
    const left = plays.filter(keep);
    if (left.length === 1) turn.act(left[0]);
    else setPlays(left);
  }

  const anyOf = turn.view.any_of;
  if (plays[0].cards.length === anyOf?.size) {
    if (!picked) return <PickAny {...step} anyOf={anyOf} first={card} onPick={setPicked} />;
    const wants = (Object.keys(anyOf.wants) as CardId[]).filter((want) =>
      anyOf.wants[want]?.every((needed) => picked.includes(needed)),
    );
    const play = (want: CardId) => turn.act({ ...plays[0], cards: picked, want });
    return <PickCard {...step} title={t("choose.recover")} cards={wants} onPick={play} />;
  }
  const sets = distinct(plays.map((move) => String(move.cards)));
  if (sets.length > 1) {
    return <PickSet {...step} sets={sets} onPick={(set) => narrow((move) => String(move.cards) === set)} />;
  }
  const targets = distinct(plays.map((move) => move.target as number));
  if (targets.length > 1) {
    const aim = (target: number) => narrow((move) => move.target === target);
    return <PickTarget {...step} cards={plays[0].cards} targets={targets} onPick={aim} />;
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

function PickSet({ turn, back, sets, onPick }: Step<string> & { sets: string[] }) {
  return (
    <Panel
      bare
      caption={{ title: t("choose.set"), detail: playEffect(sets[0].split(",") as CardId[], turn.view) }}
      actions={[back, <Waiting key="hint">{t("choose.tap")}</Waiting>]}
    >
      <div class="options">
        {sets.map((set) => {
          const cards = set.split(",") as CardId[];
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
      caption={{ title: t("choose.target"), detail: playEffect(cards, turn.view) }}
      actions={[back, <Waiting key="hint">{t("choose.tap")}</Waiting>]}
    >
      <SeatOptions turn={turn} seats={targets} action="target" onPick={onPick} />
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

function PickAny({ turn, back, anyOf, first, onPick }: Step<CardId[]> & { anyOf: AnyOf; first: CardId }) {
  const [chosen, setChosen] = useState([first]);
  const missing = anyOf.size - chosen.length;
  function toggle(card: CardId) {
    setChosen(
      chosen.includes(card)
        ? chosen.filter((other) => other !== card)
        : [...chosen.slice(0, anyOf.size - 1), card],
    );
  }
  return (
    <Panel
      bare
      caption={{ title: t("choose.five"), detail: t("set.five.effect") }}
      actions={
        <>
          {back}
          <Button tone="go" action="these" disabled={missing > 0} onClick={() => onPick(chosen)}>
            {missing > 0 ? t("choose.more", { count: missing }) : t("choose.these")}
          </Button>
        </>
      }
    >
      <CardGrid
        label={t("choose.five")}
        stacks={stacksOf(turn.view.hand.filter((card) => anyOf.cards.includes(card)))}
        selected={chosen}
        onPick={toggle}
      />
    </Panel>
  );
}
