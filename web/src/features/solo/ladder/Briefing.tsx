import { climbed } from "../../../device/progress";
import { classes } from "../../../ui/Button";
import { CardIcon } from "../../../ui/Card";
import { cardName, t } from "../../../words";
import { Rivals } from "../rivals/Rivals";
import type { Rung } from "./rungs";

export function rungTitle(rungs: Rung[], rung: Rung): string {
  return `${rungs.indexOf(rung) + 1}. ${t(`rung.${rung.id}.name`)}`;
}

export function Star({ met }: { met: boolean }) {
  return (
    <span
      class={classes("star", met && "met")}
      role="img"
      aria-label={t(met ? "ladder.met" : "ladder.unmet")}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 2.5l2.9 6.2 6.6.8-4.9 4.6 1.3 6.7L12 17.5l-5.9 3.3 1.3-6.7L2.5 9.5l6.6-.8z" />
      </svg>
    </span>
  );
}

export function Goal({ goal, met }: { goal: string; met: boolean }) {
  return (
    <p class="goal">
      <Star met={met} />
      <span>
        <small>{t("ladder.goal")}</small>
        {t(`goal.${goal}`)}
      </span>
    </p>
  );
}

/** What a rung holds: its twist, its rivals, its second goal and the cards that are new in it. */
export function Briefing({ rung }: { rung: Rung }) {
  return (
    <>
      <p>{t(`rung.${rung.id}.about`)}</p>
      <Rivals opponents={rung.rivals} />
      <Goal goal={rung.goal} met={climbed.value[rung.id]?.met ?? false} />
      {rung.new_cards.length > 0 && (
        <details class="new-cards">
          <summary>
            <b>{t("ladder.new_cards", { count: rung.new_cards.length })}</b>
            {rung.new_cards.map((card) => (
              <CardIcon key={card} card={card} />
            ))}
          </summary>
          <ul class="card-list">
            {rung.new_cards.map((card) => (
              <li key={card}>
                <CardIcon card={card} />
                <span>
                  <b>{cardName(card)}</b>
                  <small>{t(`card.${card}.effect`)}</small>
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
