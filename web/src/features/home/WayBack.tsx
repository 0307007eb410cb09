import { language } from "../../device/preferences";
import { relayedAt } from "../../device/relayed";
import type { Held } from "../../device/seats";
import { modeOf } from "../../modes";
import { Link } from "../../router";
import { Glyph } from "../../ui/Button";
import { listOf, t } from "../../words";

/** The way back to a table that still holds a seat for this device. */
export function WayBack({ code, seats }: { code: string; seats: Held }) {
  const { status, queued, rivals = [], since } = seats;
  const isPlaying = status === "playing" && !queued;
  const toTable = relayedAt(code) ? "resume.friends" : "resume.table";
  // Two games against the same bots differ only in when they were dealt.
  const dates = new Intl.DateTimeFormat(language.value, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });
  return (
    <Link to={`/t/${code}`} class="button resume">
      <Glyph name={status === "playing" ? "play" : "people"} />
      <span>
        {t(isPlaying ? modeOf(seats.tableMode, seats.mode).wayBack : toTable, { code })}
        <small>
          {[listOf(rivals), isPlaying && since && dates.format(since)].filter(Boolean).join(" · ")}
        </small>
      </span>
    </Link>
  );
}
