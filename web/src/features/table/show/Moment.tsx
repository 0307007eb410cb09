import type { ComponentChildren } from "preact";
import { Scene } from "../../../art";
import { FuseSpark } from "../../../art/backdrops";
import { factsOf, implodes } from "../../../cards";
import type { Beat } from "../../../stage/beats";
import type { Player, View } from "../../../types";
import { Card, Face } from "../../../ui/Card";
import { t } from "../../../words";
import { exitKind, Fallen } from "./Fallen";

const SHARDS = Array.from({ length: 10 }, (_, index) => index);

interface MomentProps {
  beat: Beat;
  view: View;
  player: Player;
}

/** A beat that takes the whole screen. A tap anywhere on it goes on to the next. */
export function Moment({ beat, view, player }: MomentProps) {
  const face = <Face avatar={player.avatar} rival={player.rival} />;
  const isOwn = beat.seat === view.seat;

  function framed(look: string, words: string, art: ComponentChildren, under?: ComponentChildren) {
    return (
      <div class={`moment ${look}`} style={{ "--beat": `${beat.ms}ms` }}>
        <p class="moment-words" aria-hidden="true">
          {t(`moment.${words}${isOwn ? ".you" : ""}`, { name: player.name })}
        </p>
        <div class="moment-art" aria-hidden="true">
          {art}
        </div>
        <div class="moment-foot">{under}</div>
      </div>
    );
  }

  if (beat.kind === "kitten") {
    const burns = !implodes(beat.card ?? null);
    const rescue = view.hand.find((card) => factsOf(card).saves);
    const art = (
      <>
        <span class="kitten-card">
          <Card card={beat.card} />
        </span>
        {burns && (
          <span class="fuse">
            <i />
            <b>
              <FuseSpark />
            </b>
          </span>
        )}
      </>
    );
    const answer = rescue ? (
      <button type="button" class="slam" data-action="slam">
        <span class="slam-card" aria-hidden="true">
          <Card card={rescue} />
        </span>
        <b>{t("moment.slam")}</b>
      </button>
    ) : (
      <b>{t("moment.no_defence")}</b>
    );
    const words = view.events.at(-1)?.type === "expose" ? "exposed" : "kitten";
    return framed("kitten", words, art, isOwn && burns ? answer : face);
  }
  if (beat.kind === "defuse") {
    // A kitten is shown before it is defused; a bark comes of a discard.
    const cause = view.events.at(-2);
    const isBark = cause?.type === "discard";
    const kitten = !isBark && cause && "card" in cause && cause.card;
    const art = (
      <>
        {kitten && (
          <span class="squashed">
            <Card card={kitten} />
          </span>
        )}
        <span class="saved">
          <Scene id={isBark ? "bark" : "defused"} />
        </span>
        <span class="slammed">
          <Card card={beat.card} />
        </span>
      </>
    );
    return framed(isBark ? "barked" : "defused", isBark ? "barked" : "defused", art, face);
  }
  if (beat.kind === "explode") {
    const kind = exitKind(beat.card);
    const art = (
      <>
        {kind === "boom" &&
          SHARDS.map((index) => <i key={index} class="shard" style={{ "--index": index }} />)}
        <Fallen player={player} card={beat.card} />
      </>
    );
    return framed(kind, kind, art);
  }
  return beat.kind === "revive" ? framed("revive", "revive", <Scene id="revive" />, face) : null;
}
