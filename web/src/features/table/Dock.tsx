import type { ComponentChildren } from "preact";
import { stacksOf } from "../../cards";
import type { CardId } from "../../types";
import { classes } from "../../ui/Button";
import { CardGrid } from "../../ui/CardGrid";
import type { Guard } from "../../ui/question";
import { t } from "../../words";
import type { Caption } from "./captions";

interface DockProps {
  caption: Caption;
  /** Beside the caption. */
  extra?: ComponentChildren;
  actions?: ComponentChildren;
  guard?: Guard;
  /** What goes in the tray: a hand, or a choice. */
  children?: ComponentChildren;
}

/** Under the table: what is going on, the cards or the choice at hand, and the buttons. */
export function Dock({ caption, extra, actions, guard, children }: DockProps) {
  return (
    <section class="dock" aria-label={t("table.dock")}>
      <div class="caption">
        <p tabIndex={-1}>
          <b>{caption.title}</b>
          <span class={classes(caption.warns && "warning")}>{caption.detail}</span>
        </p>
        {extra}
      </div>
      {children && (
        <div class="tray" {...guard}>
          {children}
        </div>
      )}
      {actions && (
        <div class="actions" {...guard}>
          {actions}
        </div>
      )}
    </section>
  );
}

interface HandProps {
  cards: CardId[];
  marked?: CardId[];
  selected?: CardId | null;
  lit?: (card: CardId) => boolean;
  onPick?: (card: CardId) => void;
}

export function Hand({ cards, selected = null, ...rest }: HandProps) {
  if (cards.length === 0) return <p class="tray-note">{t("hand.empty")}</p>;
  return (
    <CardGrid
      anchor="hand"
      label={t("hand.title")}
      stacks={stacksOf(cards)}
      selected={[selected]}
      {...rest}
    />
  );
}
