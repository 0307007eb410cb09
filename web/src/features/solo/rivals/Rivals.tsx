import { Glyph } from "../../../ui/Button";
import { Face } from "../../../ui/Card";
import { hasMessage, t } from "../../../words";

/** An opponent is a character's id, or a level. */
export function isCharacter(opponent: string): boolean {
  return hasMessage(`rival.${opponent}.title`);
}

export function opponentName(opponent: string): string {
  return isCharacter(opponent) ? t(`rival.${opponent}.name`) : t(`seat.bot.${opponent}`);
}

export function OpponentFace({ opponent }: { opponent: string }) {
  if (isCharacter(opponent)) return <Face avatar={0} rival={opponent} />;
  return (
    <span class={`face queued level-${opponent}`}>
      <Glyph name="bot" />
    </span>
  );
}

export function Rivals({ opponents }: { opponents: string[] }) {
  return (
    <ul class="players">
      {[...new Set(opponents)].map((opponent) => {
        const count = opponents.filter((other) => other === opponent).length;
        return (
          <li key={opponent}>
            <OpponentFace opponent={opponent} />
            <span>
              <b>{opponentName(opponent) + (count > 1 ? ` ×${count}` : "")}</b>
              {isCharacter(opponent) && (
                <small>{`${t(`rival.${opponent}.title`)}. ${t(`rival.${opponent}.habit`)}`}</small>
              )}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
