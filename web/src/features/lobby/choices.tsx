/** Choices that a lobby shares with the quick ways into a game. */
import type { BotLevel } from "../../types";
import { Choice } from "../../ui/fields";
import { t } from "../../words";

export const LEVELS: BotLevel[] = ["easy", "normal", "hard"];

export function LevelChoice({ level, onChange }: { level: BotLevel; onChange: (level: BotLevel) => void }) {
  return (
    <Choice
      label={t("level.title")}
      value={level}
      options={LEVELS.map((name) => [name, t(`level.${name}`)])}
      onChange={onChange}
    />
  );
}
