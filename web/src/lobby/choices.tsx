/** Choices that a lobby shares with the quick ways into a game. */
import type { BotLevel, Edition } from "../types";
import { Choice, Switch } from "../ui/fields";
import { t } from "../words";

export const LEVELS: BotLevel[] = ["easy", "normal", "hard"];
const EDITIONS: Edition[] = ["classic", "modern", "party"];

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

interface EditionProps {
  edition: Edition;
  imploding: boolean;
  onEdition: (edition: Edition) => void;
  onImploding: (imploding: boolean) => void;
}

export function EditionChoice({ edition, imploding, onEdition, onImploding }: EditionProps) {
  return (
    <>
      <Choice
        label={t("edition.title")}
        value={edition}
        options={EDITIONS.map((name) => [name, t(`edition.${name}`), t(`edition.${name}.detail`)])}
        onChange={onEdition}
      />
      <Switch
        label={t("edition.imploding")}
        detail={t("edition.imploding.detail")}
        checked={imploding}
        onChange={onImploding}
      />
    </>
  );
}
