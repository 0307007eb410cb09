import { useEffect } from "preact/hooks";
import { attempt } from "../../client/api";
import { playBots } from "../../client/tables";
import { quickGame } from "../../device/preferences";
import type { Deck } from "../../types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Stepper } from "../../ui/fields";
import { t } from "../../words";
import { DeckButton } from "../decks/DeckButton";
import { useRuleSet } from "../decks/ruleSet";
import { LEVELS } from "../lobby/choices";
import { SpeedChoice } from "../lobby/Speed";

export function QuickOptions({ onClose }: { onClose: () => void }) {
  const options = quickGame.value;
  function change(part: Partial<typeof options>) {
    quickGame.value = { ...options, ...part };
  }
  const verdict = useRuleSet(options.rules);
  const set = verdict && "deck" in verdict ? verdict : undefined;
  const [least, most] = set ? [set.min_players - 1, set.max_players - 1] : [options.bots, options.bots];
  useEffect(() => {
    if (options.bots > most || options.bots < least) change({ bots: options.bots > most ? most : least });
  }, [least, most]);
  function choose(rules: Deck) {
    change({ rules });
    return true;
  }
  return (
    <Dialog title={t("home.bots")} onClose={onClose}>
      <Stepper
        label={t("home.how_many")}
        value={options.bots}
        min={least}
        max={most}
        onChange={(bots) => change({ bots })}
      />
      <Choice
        label={t("level.title")}
        value={options.level}
        options={(["characters", ...LEVELS] as const).map((name) => [name, t(`level.${name}`)])}
        onChange={(level) => change({ level })}
      />
      <DeckButton deck={options.rules} players={options.bots + 1} onChoose={choose} />
      <SpeedChoice />
      <div class="dialog-foot stack">
        <Button tone="main" action="play" onClick={() => attempt(playBots())}>
          {t("home.bots")}
        </Button>
      </div>
    </Dialog>
  );
}
