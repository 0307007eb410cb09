import type { PlayedGame } from "../../../device/games";
import { peopleMet } from "../../../device/store/history";
import { Glyph } from "../../../ui/Button";
import { Face } from "../../../ui/Card";
import { t } from "../../../words";

export function People({ games }: { games: PlayedGame[] }) {
  const people = peopleMet(games);
  if (people.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t("progress.people")}</h2>
      <ul class="wins people">
        {people.map(({ name, avatar, wins, losses }) => (
          <li key={name}>
            {avatar === undefined ? (
              <span class="face queued">
                <Glyph name="smile" />
              </span>
            ) : (
              <Face avatar={avatar} />
            )}
            <b>
              <bdi>{name}</bdi>
            </b>
            <span>{t("progress.people.record", { wins, losses })}</span>
            <i style={{ "--share": wins / (wins + losses) }} />
          </li>
        ))}
      </ul>
    </section>
  );
}
