import { useState } from "preact/hooks";
import type { AtTable } from "../../client/session";
import { leave } from "../../client/tables";
import { BOT_SECONDS } from "../../device/preferences";
import type { TableView } from "../../types";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { t } from "../../words";
import { MatchLength } from "./MatchLength";
import { Access, duration, Pace } from "./Pace";
import { RulesSummary } from "./RulesSummary";
import { Transfer } from "./Transfer";

const USUAL_WINDOW = 3;

/** Whatever differs from the usual, in a few words each. */
function differences(table: TableView, hasClocks: boolean): string[] {
  const { first_to, window_seconds, turn_seconds, bot_seconds, rules, house_rules } = table;
  const speed = Object.entries(BOT_SECONDS).find(([, seconds]) => seconds === bot_seconds)?.[0];
  const house = Object.keys(house_rules).filter((key) => typeof house_rules[key as "triples"] === "boolean");
  return [
    ...rules.expansions.map((box) => t(`edition.${box}`)),
    ...house.map((key) =>
      t(rules[key as "triples"] ? "lobby.with" : "lobby.without", { rule: t(`house.${key}`) }),
    ),
    first_to && t("match.first_to", { count: first_to }),
    hasClocks && window_seconds !== USUAL_WINDOW && `${t("pace.window")}: ${duration(window_seconds)}`,
    turn_seconds && `${t("pace.turn")}: ${duration(turn_seconds)}`,
    speed !== "normal" && `${t("speed.title")}: ${speed ? t(`speed.${speed}`) : duration(bot_seconds)}`,
    table.locked && t("lobby.locked"),
    table.listed && t("lobby.listed"),
    table.free_text && t("lobby.typing"),
  ].filter((line) => typeof line === "string");
}

/** The lobby's one door, on which everyone reads what has been changed behind it. */
export function TableOptions({ session, table, onRules }: AtTable & { onRules: () => void }) {
  const [open, setOpen] = useState(false);
  const { mode, host } = session;
  const at = { session, table };
  const changed = differences(table, mode.changesPace);
  return (
    <>
      <Button icon="settings" class="resume" action="options" onClick={() => setOpen(true)}>
        {t("lobby.options")}
        {changed.length > 0 && <small class="differences">{changed.join(" · ")}</small>}
      </Button>
      {open && (
        <Dialog title={t("lobby.options")} onClose={() => setOpen(false)}>
          <div class="menu">
            <Button icon="help" onClick={onRules}>
              {t("rules.title")}
            </Button>
            {mode.ownSeat && session.seats.value.length > 0 && (
              <Transfer session={session} connection={session.main} />
            )}
            {session.seats.value.length > 0 && (
              <Button icon="leave" action="leave" onClick={() => leave(session)}>
                {t("menu.leave")}
              </Button>
            )}
          </div>
          {host ? <MatchLength {...at} /> : <RulesSummary table={table} />}
          {host && mode.changesPace && <Pace {...at} />}
          {host && mode.invites && <Access {...at} />}
        </Dialog>
      )}
    </>
  );
}
