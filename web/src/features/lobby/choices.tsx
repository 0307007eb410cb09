/** Choices that a lobby shares with the quick ways into a game. */
import type { BotLevel, Edition, Expansion } from "../../types";
import { Choice } from "../../ui/fields";
import { t } from "../../words";
import { Boxes } from "./Boxes";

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
  expansions: Expansion[];
  onEdition: (edition: Edition) => void;
  onExpansions: (expansions: Expansion[]) => void;
}

export function EditionChoice({ edition, expansions, onEdition, onExpansions }: EditionProps) {
  return (
    <>
      <Choice
        label={t("edition.title")}
        value={edition}
        options={EDITIONS.map((name) => [name, t(`edition.${name}`), t(`edition.${name}.detail`)])}
        onChange={onEdition}
      />
      <Boxes edition={edition} expansions={expansions} onChange={onExpansions} />
    </>
  );
}
