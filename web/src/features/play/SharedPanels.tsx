/** Pass-and-play: what the device shows while it is in nobody's hands. */

import type { ComponentChildren } from "preact";
import { countsIn, factsOf } from "../../cards";
import type { Session } from "../../client/session";
import type { TableView } from "../../types";
import { Button, SteadyButton } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { shortened, t } from "../../words";
import { storyCaption } from "../table/captions";
import { Panel, Waiting } from "./frame";
import { SeatOptions } from "./SeatOptions";
import { legalMove, type Turn } from "./turn";

/** The button has room for two lines; the cover above it gives the whole name. */
const LETTERS_ON_A_BUTTON = 16;

interface CoverProps {
  turn: Turn;
  seat: number;
  onShow: () => void;
  /** For someone who asked for the device, and may have tapped the wrong name. */
  onBack?: () => void;
  cutIn?: ComponentChildren;
}

export function CoverPanel({ turn, seat, onShow, onBack, cutIn }: CoverProps) {
  const { name, avatar } = turn.players[seat];

  return (
    <Panel
      bare
      caption={storyCaption(turn.view, turn.names)}
      actions={
        <>
          {onBack ? <Button icon="back" label={t("ui.back")} action="cancel" onClick={onBack} /> : cutIn}
          <SteadyButton tone="main" action="uncover" since={seat} onClick={onShow}>
            {t("shared.show", { name: shortened(name, LETTERS_ON_A_BUTTON) })}
          </SteadyButton>
        </>
      }
    >
      <div class="cover">
        <Face avatar={avatar} />
        <p>
          <b>{t("shared.pass_to", { name })}</b>
          <small>{t("shared.look_away")}</small>
        </p>
      </div>
    </Panel>
  );
}

/** While a move is being shown, nobody is asked for yet. */
export function CoveredBeat({ turn: { view, names, beat } }: { turn: Turn }) {
  return (
    <Panel bare caption={storyCaption(view, names, beat)} actions={<Waiting>…</Waiting>}>
      <div class="cover" />
    </Panel>
  );
}

/** Who might play out of turn, from public facts alone: never from who holds such a card. */
export function mayCutIn(session: Session, { deck, view }: TableView): number[] {
  if (view?.phase !== "turn" || !countsIn(deck).some(([card, count]) => count > 0 && factsOf(card).now))
    return [];
  return view.hand_sizes.flatMap((size, seat) =>
    size > 0 && seat !== view.turn && session.at(seat) ? [seat] : [],
  );
}

interface CutInProps {
  turn: Turn;
  seats: number[];
  onAsk: (seat: number) => void;
  onBack: () => void;
}

export function CutInPanel({ turn, seats, onAsk, onBack }: CutInProps) {
  return (
    <Panel
      bare
      caption={{ title: t("shared.cut_in.who"), detail: t("shared.cut_in.detail") }}
      actions={
        <>
          <Button icon="back" label={t("ui.back")} action="cancel" onClick={onBack} />
          <Waiting>{t("choose.player")}</Waiting>
        </>
      }
    >
      <SeatOptions turn={turn} seats={seats} action="ask" onPick={onAsk} />
    </Panel>
  );
}

interface SharedWindowProps {
  turn: Turn;
  session: Session;
  onAsk: (seat: number) => void;
}

/** Whether anyone at this device has yet to answer the window. */
export function mayAnswer(session: Session): boolean {
  return session.seats.value.some(({ shown }) => shown.value?.view && legalMove(shown.value.view, "pass"));
}

/** Names everyone who may answer, which is public, and never who could Nope. */
export function SharedWindow({ turn, session, onAsk }: SharedWindowProps) {
  const answers = session.seats.value.flatMap((connection) => {
    const view = connection.shown.value?.view;
    const pass = view && legalMove(view, "pass");
    return pass ? [{ connection, pass }] : [];
  });
  function passAll() {
    for (const { connection, pass } of answers) connection.move(pass, turn.seq);
  }
  return (
    <Panel
      bare
      caption={storyCaption(turn.view, turn.names)}
      actions={
        <SteadyButton
          tone="go"
          action="nobody"
          since={turn.seq}
          disabled={answers.length === 0}
          onClick={passAll}
        >
          {t("shared.nobody")}
        </SteadyButton>
      }
    >
      <div class="asking">
        {answers.length > 0 && answers.length < 7 && <p>{t("shared.who")}</p>}
        <SeatOptions turn={turn} seats={answers.map(({ pass }) => pass.seat)} action="ask" onPick={onAsk} />
      </div>
    </Panel>
  );
}
