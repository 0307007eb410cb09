import type { ComponentChildren } from "preact";
import type { CardId, View } from "../types";
import { classes } from "../ui/Button";
import { stacksOf } from "../ui/Card";
import { CardGrid } from "../ui/CardGrid";
import { t } from "../words";
import { eventText, isNews, setName } from "../words/events";

export interface Caption {
  title: string;
  detail?: string;
  /** Marks a detail that says why something can't be done. */
  warns?: boolean;
}

interface DockProps {
  caption: Caption;
  /** Beside the caption. */
  extra?: ComponentChildren;
  actions?: ComponentChildren;
  /** What goes in the tray: a hand, or a choice. */
  children?: ComponentChildren;
}

/** Under the table: what is going on, the cards or the choice at hand, and the buttons. */
export function Dock({ caption, extra, actions, children }: DockProps) {
  return (
    <section class="dock" aria-label={t("table.dock")}>
      <div class="caption">
        <p tabIndex={-1}>
          <b>{caption.title}</b> <span class={classes(caption.warns && "warning")}>{caption.detail}</span>
        </p>
        {extra}
      </div>
      {children && <div class="tray">{children}</div>}
      {actions && <div class="actions">{actions}</div>}
    </section>
  );
}

export function playEffect(cards: CardId[]): string {
  const set = setName(cards);
  return t(set ? `set.${set}.effect` : `card.${cards[0]}.effect`);
}

/** The play in the window and where its chain stands, or else the latest news. */
export function storyCaption(view: View, names: string[]): Caption {
  const { pending, seat } = view;
  if (pending) {
    const title = eventText({ type: "play", ...pending }, names, seat);
    if (view.phase === "give")
      return { title, detail: t("give.waiting", { name: names[pending.target ?? 0] }) };
    const nope = view.events.at(-1);
    if (pending.nopes === 0 || !nope) return { title, detail: t("window.open") };
    const standing = t(pending.nopes % 2 ? "window.cancelled" : "window.stands");
    return { title, detail: `${eventText(nope, names, seat)} ${standing}` };
  }
  const news = view.events.filter(isNews);
  const latest = news.at(-1);
  if (!latest) return { title: t("table.dealt"), detail: seat === null ? undefined : t("table.goal") };
  const earlier = news.at(-2);
  return {
    title: eventText(latest, names, seat),
    detail: earlier && t("table.before", { event: eventText(earlier, names, seat) }),
  };
}

interface HandProps {
  cards: CardId[];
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
