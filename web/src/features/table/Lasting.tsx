/** What lasts on a seat: marks, a curse, a claim, the crown, a card in front, foresight. */

import { Badge } from "../../art";
import type { Lasting, Player, View } from "../../types";
import { classes } from "../../ui/Button";
import { CardIcon, Face } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { useKeyedState } from "../../ui/hooks";
import { cardName, t } from "../../words";

interface AtSeat {
  view: View;
  players: Player[];
  seat: number;
}

/** With more than this on one seat, the pictures go without their words. */
const MOST_WORDED = 2;

function lastingAt({ view, seat }: AtSeat): Lasting[] {
  return view.lasting.filter((lasting) => lasting.seat === seat);
}

function wordsOf({ kind, card, by }: Lasting, { view, players }: AtSeat, form: "badge" | "about"): string {
  return t(`${form}.${kind}`, {
    card: card ? cardName(card) : "",
    name: by === undefined ? "" : players[by].name,
    count: view.stash_size,
  });
}

function Picture({ lasting: { kind, card, by }, view, players }: AtSeat & { lasting: Lasting }) {
  return (
    <span class="lasting-art" aria-hidden="true">
      {kind !== "front" && <Badge id={kind} />}
      {card && <CardIcon card={card} />}
      {by !== undefined && <Face avatar={players[by].avatar} />}
      {kind === "crowned" && <b>{view.stash_size}</b>}
    </span>
  );
}

function Badges({ shown, own, ...at }: AtSeat & { shown: Lasting[]; own?: boolean }) {
  return (
    <ul class={classes("lasting", own ? "own" : shown.length > MOST_WORDED && "brief")}>
      {shown.map((lasting, index) => (
        <li key={`${lasting.kind} ${lasting.card} ${index}`} data-lasting={lasting.kind}>
          <Picture lasting={lasting} {...at} />
          <span class="lasting-words">{wordsOf(lasting, at, "badge")}</span>
        </li>
      ))}
    </ul>
  );
}

/** Under a seat's name. A tap on the seat says what each badge means. */
export function SeatLasting(at: AtSeat) {
  const shown = lastingAt(at);
  const [open, setOpen] = useKeyedState(shown.length === 0, false);
  if (shown.length === 0) return null;
  const title = t("about.title", { name: at.players[at.seat].name });
  return (
    <>
      <Badges shown={shown} {...at} />
      <button type="button" class="seat-about" aria-label={title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <ul class="card-list">
            {shown.map((lasting, index) => (
              <li key={index}>
                <Picture lasting={lasting} {...at} />
                <span>{wordsOf(lasting, at, "about")}</span>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}

/** For the seat that sits at the hand, whose marks show on its cards. */
export function OwnLasting(at: AtSeat) {
  const shown = lastingAt(at).filter(({ kind }) => kind !== "marked");
  return shown.length > 0 ? <Badges own shown={shown} {...at} /> : null;
}
