import { useEffect, useRef, useState } from "preact/hooks";
import { chatty } from "../../../device/preferences";
import { toast } from "../../../toast";
import type { TableView } from "../../../types";
import { Button } from "../../../ui/Button";
import { Face } from "../../../ui/Card";
import { t } from "../../../words";
import { latestRemark, type Remark } from "./remarks";

const REMARK_MS = 4500;

function useRemark({ view, players, game }: TableView): Remark | null {
  const events = view?.events ?? [];
  const [remark, setRemark] = useState<Remark | null>(null);
  // A game that is taken up again doesn't repeat what was said, but one just dealt has its greeting.
  const heard = useRef(events.filter(({ type }) => type === "turn").length > 1 ? events.length : 0);
  useEffect(() => {
    const next = latestRemark(
      events,
      heard.current,
      players,
      Number.parseInt(game?.slice(0, 4) ?? "", 16) || 0,
    );
    heard.current = events.length;
    if (next) setRemark(next);
  }, [events.length]);
  useEffect(() => {
    const timer = setTimeout(() => setRemark(null), REMARK_MS);
    return () => clearTimeout(timer);
  }, [remark]);
  return chatty.value ? remark : null;
}

function mute(): void {
  chatty.value = false;
  toast(t("solo.muted"));
}

/** A row of the board kept for what rivals say, so that it covers nothing. Between remarks it shows `aim`. */
export function Talk({ table, aim }: { table: TableView; aim?: string }) {
  const remark = useRemark(table);
  if (!aim && !(chatty.value && table.players.some((player) => player.rival))) return null;
  if (!remark) return <div class="talk">{aim && <p class="aim">{aim}</p>}</div>;
  const { name, avatar, rival } = table.players[remark.seat];
  return (
    <div class="talk">
      <Face avatar={avatar} rival={rival} />
      <p class="bubble">
        <span class="unseen">{`${name}: `}</span>
        {t(remark.line)}
      </p>
      <Button icon="mute" tone="quiet" action="hush" label={t("solo.mute")} onClick={mute} />
    </div>
  );
}
