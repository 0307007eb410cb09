import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { factsOf, isKitten } from "../../cards";
import { sound } from "../../device/feedback";
import { aloud, speak } from "../../device/voice";
import type { CardId, Move, PlayMove, View } from "../../types";
import { Button } from "../../ui/Button";
import { useKeyedState } from "../../ui/hooks";
import { cardName, t } from "../../words";
import { setName } from "../../words/events";
import { partsOf } from "../../words/moves";
import { type Caption, playEffect, storyCaption } from "../table/captions";
import { Hand } from "../table/Dock";
import { markedCards } from "../table/people";
import { AimPanel } from "./ChoicePanels";
import { Panel, Waiting } from "./frame";
import { PlayPanel } from "./PlayPanel";
import { awaitedSeat, distinct, isAwaited, legalMove, legalMoves, type Turn } from "./turn";
import { WindowButtons } from "./WindowButtons";
import { whyNot } from "./whyNot";

/** The legal moves that use a card. A listed set of `any_of`'s size stands for any such set. */
function movesWith(view: View, card: CardId): Move[] {
  return view.legal.filter((move) => {
    if (move.do === "nope") return factsOf(card).denies;
    const { cards } = partsOf(move);
    return (cards.length === view.any_of?.size ? view.any_of.cards : cards).includes(card);
  });
}

function sizeOf(move: Move): number {
  return move.do === "play" ? move.cards.length : 1;
}

/** Who else has seen a peek's cards: whoever has just put them in order, if they were shared. */
function peekSecrecy({ view, names, faceUp }: Turn): string | undefined {
  const before = view.events.at(-2);
  if (before?.type === "alter") return t("future.shared", { name: names[before.seat] });
  return faceUp ? undefined : t("future.secret");
}

interface HandPanelProps {
  turn: Turn;
  guided: boolean;
  /** Takes the place of the buttons while there is nothing to do. */
  idle?: ComponentChildren;
  /** The question, when a card is asked for. */
  prompt?: string;
}

/** The hand. One tap reads a card; a second plays it, or gives it. A Nope takes one. */
export function HandPanel({ turn, guided, idle, prompt }: HandPanelProps) {
  const { view, names, seq, act, beat } = turn;
  // A card being read stays up while others play, but never into a moment when a tap would spend it.
  const moment = isAwaited(view) ? seq : -1;
  const [picked, setPicked] = useKeyedState<CardId | null>(moment, null);
  const [plays, setPlays] = useKeyedState<PlayMove[] | null>(seq, null);
  const [aiming, setAiming] = useKeyedState(seq, false);
  const blind = legalMoves(view, "blind");

  // The hand keeps its look through a beat, which would otherwise make it blink at every draw.
  const atRest = useRef(view);
  if (!beat) atRest.current = view;

  const selected = picked && view.hand.includes(picked) ? picked : null;
  const moves = selected ? movesWith(view, selected) : [];
  const sizes = distinct(moves.map(sizeOf)).sort();

  function use(size: number) {
    const options = moves.filter((move) => sizeOf(move) === size);
    const needsNoChoice = options.length === 1 && size !== view.any_of?.size;
    if (needsNoChoice) act(options[0]);
    else setPlays(options.filter((move) => move.do === "play"));
  }

  function pick(card: CardId) {
    const nope = factsOf(card).denies && legalMove(view, "nope");
    if (nope) return act(nope);
    // A set spends more than the card that was tapped, so it takes its own button.
    if (card === selected && sizes[0] === 1) return use(1);
    sound("select");
    if (aloud.value === "cards" && turn.isPrivate && card !== selected)
      speak(`${cardName(card)}. ${playEffect([card], view)}`, false);
    setPicked(card === selected ? null : card);
  }

  function caption(): Caption {
    if (selected && prompt && factsOf(selected).holds_kitten && view.hand.some(isKitten)) {
      return { title: cardName(selected), detail: t("give.sets_off"), warns: true };
    }
    if (selected && view.phase !== "nope") {
      return { title: cardName(selected), detail: playEffect([selected], view) };
    }
    if (selected && moves.length === 0) {
      return { title: storyCaption(view, names).title, detail: whyNot(view, selected, guided), warns: true };
    }
    if (guided && legalMove(view, "nope") && !legalMove(view, "pass")) {
      return { title: storyCaption(view, names).title, detail: t("why.guide.nope") };
    }
    const asker = view.question?.card;
    if (prompt)
      return { title: prompt, detail: asker ? t("give.for", { card: cardName(asker) }) : undefined };
    const story = storyCaption(view, names, beat);
    if (view.phase === "nope" && isAwaited(view) && !turn.glance && view.pending?.nopes === 0)
      return { ...story, detail: t("window.open") };
    const latest = view.events.at(-1);
    if (latest?.type === "peek" && latest.cards) return { ...story, detail: peekSecrecy(turn) };
    const isGhost = view.seat !== null && !view.alive.includes(view.seat) && view.phase === "turn";
    return isGhost ? { ...story, detail: t("out.ghost") } : story;
  }

  function cardButtons(card: CardId) {
    const verb = moves[0]?.do;
    return (
      <>
        <Button icon="close" label={t("hand.put_back")} action="cancel" onClick={() => setPicked(null)} />
        {beat && <Waiting>…</Waiting>}
        {!beat && sizes.length === 0 && <p class="waiting warning">{whyNot(view, card, guided)}</p>}
        {sizes.map((size) => {
          const set = setName(Array(size).fill(card));
          const long = sizes.length === 1 ? ".long" : "";
          const name = verb === "give" ? "give.button" : `set.${set ?? "single"}${long}`;
          return (
            <Button key={size} tone="go" action={set ?? verb} onClick={() => use(size)}>
              {t(name, { card: cardName(card) })}
            </Button>
          );
        })}
      </>
    );
  }

  function mainButtons() {
    const draw = legalMove(view, "draw");
    if (draw) {
      return (
        <>
          {blind.length > 0 && (
            <Button tone="go" class="answer" action="blind" onClick={() => setAiming(true)}>
              {t("blind.button")}
            </Button>
          )}
          <Button
            class={blind.length > 0 ? "answer" : undefined}
            tone={view.risk === 1 ? "danger" : "main"}
            action="draw"
            onClick={() => act(draw)}
          >
            {t(blind.length > 0 ? "blind.draw" : "hand.draw")}
          </Button>
        </>
      );
    }
    if (idle) return idle;
    if (beat) return <Waiting>…</Waiting>;
    if (view.phase === "nope") return <WindowButtons turn={turn} guided={guided} />;
    if (isAwaited(view)) return <Waiting>{t(guided ? "why.guide.draw" : "hand.tap_a_card")}</Waiting>;
    return <Waiting>{t("hand.waiting", { name: names[awaitedSeat(view) ?? 0] })}</Waiting>;
  }

  if (aiming && blind.length > 0) {
    const back = <Button icon="back" label={t("ui.back")} action="cancel" onClick={() => setAiming(false)} />;
    return (
      <AimPanel
        turn={turn}
        caption={{ title: t("choose.target"), detail: t("blind.detail") }}
        moves={blind}
        back={back}
      />
    );
  }
  if (plays && selected)
    return <PlayPanel turn={turn} card={selected} plays={plays} onBack={() => setPlays(null)} />;
  const reading = selected !== null && view.phase !== "nope";
  return (
    <Panel caption={caption()} bare={reading} actions={reading ? cardButtons(selected) : mainButtons()}>
      <Hand
        cards={view.hand}
        marked={markedCards(view)}
        selected={selected}
        lit={(card) => movesWith(atRest.current, card).length > 0}
        onPick={pick}
      />
    </Panel>
  );
}
