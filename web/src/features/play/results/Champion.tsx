import { prefersStillness } from "../../../device/feedback";
import type { Player, TableView } from "../../../types";
import { Face } from "../../../ui/Card";
import { t } from "../../../words";
import { honoursOf } from "./honours";

const CONFETTI = 28;
const CONFETTI_COLORS = ["tomato", "mustard", "teal", "sky", "lilac", "pink"];

export const CROWN = { width: 64, height: 44, path: "M8 40 3 10l16 12L32 3l13 19 16-12-5 30Z" };

function Confetti() {
  if (prefersStillness()) return null;
  return (
    <span class="confetti-fall" aria-hidden="true">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i
          key={piece}
          style={{
            left: `${(piece * 37) % 100}%`,
            background: `var(--${CONFETTI_COLORS[piece % CONFETTI_COLORS.length]})`,
            animationDelay: `${(piece * 173) % 1400}ms`,
          }}
        />
      ))}
    </span>
  );
}

export function Champion({ player }: { player: Player }) {
  return (
    <div class="champion">
      <Confetti />
      <span class="champion-face">
        <svg viewBox={`0 0 ${CROWN.width} ${CROWN.height}`} aria-hidden="true">
          <path d={CROWN.path} />
        </svg>
        <Face avatar={player.avatar} rival={player.rival} />
      </span>
      <p>
        <small>{t("champion.title")}</small>
        <bdi>{player.name}</bdi>
        <small>{t("champion.detail", { count: player.wins ?? 0 })}</small>
      </p>
    </div>
  );
}

/** The champion, once there is one, and the awards. */
export function Honours({ table }: { table: TableView }) {
  const champion = table.players[table.champion ?? -1];
  const honours = honoursOf(table);
  return (
    <>
      {champion && <Champion player={champion} />}
      {honours.length > 0 && (
        <ul class="awards" aria-label={t("award.title")}>
          {honours.map(({ kind, title, player, detail }) => (
            <li key={kind}>
              <Face avatar={player.avatar} rival={player.rival} />
              <span>
                <b>{title}</b>
                <small>{detail}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
