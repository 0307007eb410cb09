import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Badge } from "../art";
import { bigCards } from "../device/preferences";
import type { CardId } from "../types";
import { cardName, t } from "../words";
import { classes } from "./Button";
import { Card } from "./Card";

const TALL = 1.4;
const GAP = 5;
const READABLE_WIDTH = 72;
/** Lower than this, the cards scroll. */
const LOWEST = 46;
const WIDEST = 168;

/** The largest cards that fit the box side by side. They turn squarer sooner than too narrow for their names. */
function fit(count: number, boxWidth: number, boxHeight: number) {
  let best = { columns: 1, width: 0, height: 0, scrolls: false };
  for (let columns = 1; columns <= count; columns++) {
    const rows = Math.ceil(count / columns);
    const roomAcross = Math.min((boxWidth + GAP) / columns - GAP, WIDEST);
    if (roomAcross < READABLE_WIDTH && columns > 1) break;
    const height = Math.floor(Math.min((boxHeight + GAP) / rows - GAP, roomAcross * TALL));
    const width = Math.floor(Math.min(roomAcross, Math.max(height / TALL, READABLE_WIDTH * 1.6)));
    if (height > best.height) best = { columns, width, height, scrolls: false };
  }
  if (best.height >= LOWEST || boxWidth === 0) return best;
  const columns = Math.max(1, Math.floor((boxWidth + GAP) / (READABLE_WIDTH + GAP)));
  // Half a row shows at the foot, to say that there is more.
  const rows = Math.max(1, Math.floor(boxHeight / (LOWEST + GAP) - 0.5)) + 0.5;
  const height = Math.max(LOWEST, Math.floor(boxHeight / rows - GAP));
  return { columns, width: Math.floor((boxWidth + GAP) / columns - GAP), height, scrolls: true };
}

const LARGE = { width: 150, widest: 280, tall: 0.62, lowest: 104 };

/** As wide as their effects need, however many there are. Those that don't fit scroll. */
function fitLarge(count: number, boxWidth: number, boxHeight: number) {
  const columns = Math.max(1, Math.min(count, Math.floor((boxWidth + GAP) / (LARGE.width + GAP))));
  const width = Math.floor(Math.min((boxWidth + GAP) / columns - GAP, LARGE.widest));
  const height = Math.max(LARGE.lowest, Math.floor(width * LARGE.tall));
  return { columns, width, height, scrolls: Math.ceil(count / columns) * (height + GAP) - GAP > boxHeight };
}

interface CardGridProps {
  label: string;
  stacks: [CardId, number][];
  selected?: (CardId | null)[];
  /** Cards that everyone sees, once for each copy. */
  marked?: CardId[];
  /** Cards that stand out as the ones to play; the others are drawn flat. */
  lit?: (card: CardId) => boolean;
  onPick?: (card: CardId) => void;
  anchor?: string;
}

/** Stacks of cards, all in sight at once while they can be read. */
export function CardGrid({ label, stacks, selected = [], marked = [], lit, onPick, anchor }: CardGridProps) {
  const box = useRef<HTMLDivElement>(null);
  const [[boxWidth, boxHeight], setSize] = useState([0, 0]);

  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const measure = () => setSize([element.clientWidth - 1, element.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const large = bigCards.value;
  const { columns, width, height, scrolls } = (large ? fitLarge : fit)(stacks.length, boxWidth, boxHeight);
  const size = { "--width": `${width}px`, "--height": `${height}px`, "--columns": columns };
  return (
    <div class={classes("card-grid", scrolls && "scrolls", large && "large")} ref={box} data-anchor={anchor}>
      <ul aria-label={label} style={size}>
        {stacks.map(([card, count]) => {
          const marks = marked.filter((other) => other === card).length;
          const onShow = t("hand.marked", { count: marks });
          const name = count > 1 ? t("hand.stack", { card: cardName(card), count }) : cardName(card);
          const face = (
            <>
              <Card card={card} />
              {count > 1 && <span class="count">×{count}</span>}
              {marks > 0 && (
                <span class="marked">
                  <Badge id="marked" />
                  {onShow}
                </span>
              )}
            </>
          );
          return (
            <li key={card} data-card={card} class={classes(count > 1 && "stacked", lit?.(card) && "lit")}>
              {onPick ? (
                <button
                  type="button"
                  aria-label={marks > 0 ? `${name}, ${onShow}` : name}
                  aria-pressed={selected.includes(card)}
                  onClick={() => onPick(card)}
                >
                  {face}
                </button>
              ) : (
                face
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
