import { factsOf, implodes, isKitten } from "../../cards";
import type { CardId, View } from "../../types";
import { Button, classes } from "../../ui/Button";
import { useDraft } from "../../ui/hooks";
import { t } from "../../words";
import { Panel } from "./frame";
import { InsertFan } from "./InsertFan";
import { legalMoves, type Turn } from "./turn";

/** Who will learn where the card goes. A card that watches a kitten being hidden misses one lifted to be buried. */
function secrecy({ drawn, events, lasting, seat }: View): "watched" | "shows" | "secret" {
  if (!isKitten(drawn)) return "secret";
  const isBuried = events.at(-1)?.type === "lift";
  if (!isBuried && lasting.some((effect) => effect.kind === "foreseeing" && effect.seat !== seat))
    return "watched";
  const goesFaceUp = implodes(drawn) && (!isBuried || factsOf(drawn as CardId).face_up);
  return goesFaceUp ? "shows" : "secret";
}

/** Where a card goes back: a usual place, a random one, or any. */
export function InsertPanel({
  turn: { view, names, moment, act, faceUp },
  prompt,
}: {
  turn: Turn;
  prompt: string;
}) {
  const bottom = view.deck_size;
  const drawers = view.drawers ?? [];
  const backfires = (place: number) => isKitten(view.drawn) && drawers[place] === view.seat;
  const usual = Math.max(
    0,
    drawers.findIndex((_, place) => !backfires(place)),
  );
  const [{ position, preset }, setChoice] = useDraft(moment, {
    position: usual,
    preset: ["top", "second"][usual] ?? "",
  });
  const move = legalMoves(view, "insert").find((option) => option.position === position);
  const presets: Record<string, () => number> = {
    top: () => 0,
    second: () => 1,
    middle: () => Math.floor(bottom / 2),
    bottom: () => bottom,
  };
  if (!faceUp) presets.random = () => crypto.getRandomValues(new Uint32Array(1))[0] % (bottom + 1);
  const choose = (place: number, name = "") => setChoice({ position: Math.min(place, bottom), preset: name });
  const latest = view.events.at(-1);
  const isFirstOfTwo = view.agenda[1]?.kind === "position" && view.agenda[1].seat === view.seat;
  const isSecond = latest?.type === "insert" && latest.seat === view.seat;
  const ordinal = isFirstOfTwo || isSecond ? `${t("insert.of_two", { number: isSecond ? 2 : 1 })} ` : "";
  const outcome = t(backfires(position) ? "insert.falls_to.you" : "insert.falls_to", {
    name: names[drawers[position]],
  });

  return (
    <Panel
      caption={{
        title: prompt,
        detail: ordinal + t(`insert.${faceUp ? "face_up" : secrecy(view)}`),
      }}
      actions={
        <Button
          tone="main"
          action="insert"
          disabled={!move}
          why={t("why.guide.top")}
          onClick={() => move && act(move)}
        >
          {t("insert.confirm", { place: position + 1 })}
        </Button>
      }
    >
      <div class="insert">
        <div class="presets">
          {Object.entries(presets).map(([name, place]) => (
            <Button key={name} action={name} pressed={name === preset} onClick={() => choose(place(), name)}>
              {t(`insert.${name}`)}
            </Button>
          ))}
        </div>
        <div class="exact">
          <Button
            icon="minus"
            label={t("insert.higher")}
            disabled={position === 0}
            onClick={() => choose(position - 1)}
          />
          <InsertFan cards={bottom} card={view.drawn} position={position} onSlide={choose} />
          <Button
            icon="plus"
            label={t("insert.lower")}
            disabled={position === bottom}
            onClick={() => choose(position + 1)}
          />
        </div>
        <output class={classes((!move || backfires(position)) && "warning")}>
          {move ? outcome : t("why.guide.top")}
        </output>
      </div>
    </Panel>
  );
}
