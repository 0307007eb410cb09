import { useRef, useState } from "preact/hooks";
import { attempt } from "../../client/api";
import type { Line } from "../../client/chatter";
import type { AtTable, Session } from "../../client/session";
import { draftOf } from "../../device/drafts";
import { hush, isHushed } from "../../device/hushed";
import type { Phrase, Player, Reaction, Saying } from "../../types";
import { Button } from "../../ui/Button";
import { Face } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { Entry, Switch } from "../../ui/fields";
import { ReactionRow } from "../../ui/ReactionRow";
import { t } from "../../words";
import { PHRASES, saidText } from "../../words/night";

const LONGEST_TEXT = 140;
const DRAFT = "message";
const MOST_ANNOUNCED = 4;

function heardLines({ chatter, code }: Session): Line[] {
  return chatter.lines.value.filter((line) => !isHushed(code, line.player));
}

function TalkFrame({ line }: { line: Line }) {
  const { name, toName } = line;
  return (
    <p>
      <b>{toName ? t("talk.from_to", { name, to: toName }) : t("talk.from", { name })}</b>{" "}
      <bdi>{saidText(line)}</bdi>
    </p>
  );
}

/** Reads each new line out to a screen reader. */
export function TalkAnnouncer({ session }: { session: Session }) {
  const before = useRef(session.chatter.lines.peek().at(-1)?.key ?? -1).current;
  const lines = session.chatter.lines.value.filter((line) => line.key > before);
  return (
    <div class="unseen" role="log" aria-live="polite" data-talk>
      {lines.slice(-MOST_ANNOUNCED).map((line) => (
        <TalkFrame key={line.key} line={line} />
      ))}
    </div>
  );
}

/** For a page that isn't the game, which has a button of its own. */
export function TalkButton({ session, table }: AtTable) {
  const { chatter } = session;
  return (
    <>
      <Button icon="talk" action="talk" onClick={() => chatter.open()}>
        {t("talk.title")}
      </Button>
      <TalkAnnouncer session={session} />
      {chatter.isOpen.value && <TalkDialog session={session} table={table} onClose={() => chatter.close()} />}
    </>
  );
}

interface TalkDialogProps extends AtTable {
  /** Whether the game, which goes on behind the dialog, needs this player. */
  awaited?: boolean;
  onClose: () => void;
}

/** What was said, the ways to answer, and whom to mute. A spectator only reads and mutes. */
export function TalkDialog({ session, table, awaited, onClose }: TalkDialogProps) {
  const others = table.players.filter((player, seat) => seat !== table.you && !player.left);
  const people = others.filter((player) => !player.bot);
  const lines = heardLines(session);
  const say = (saying: Saying) => attempt(session.main.request("POST /talk", saying).then(() => true));

  function react(reaction: Reaction) {
    session.main.react(reaction);
    onClose();
  }

  async function sayPhrase(phrase: Phrase, to: number) {
    const typed = draftOf(DRAFT);
    const said = await say(to < 0 ? { phrase } : { phrase, to });
    // They may have begun to write while the answer was on its way.
    if (said && draftOf(DRAFT) === typed) onClose();
  }

  return (
    <Dialog title={t(awaited ? "talk.awaited" : "talk.title")} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="talk-history" role="log" aria-label={t("talk.history")} tabIndex={0}>
        <div>
          {lines.length === 0 && <small>{t("talk.empty")}</small>}
          {lines.map((line) => (
            <TalkFrame key={line.key} line={line} />
          ))}
        </div>
      </div>
      {table.you !== null && (
        <>
          {table.free_text && (
            <Entry
              kind="message"
              draft={DRAFT}
              label={t("talk.message")}
              button={t("talk.send")}
              maxLength={LONGEST_TEXT}
              onSubmit={(text) => say({ text })}
            />
          )}
          <ReactionRow onReact={react} />
          <Phrases players={table.players} targets={others} onSay={sayPhrase} />
        </>
      )}
      {people.length > 0 && <Mutes code={table.code} people={people} open={table.you === null} />}
    </Dialog>
  );
}

interface PhrasesProps {
  players: Player[];
  targets: Player[];
  /** `to` is a seat, or -1 for everyone. */
  onSay: (phrase: Phrase, to: number) => unknown;
}

function Phrases({ players, targets, onSay }: PhrasesProps) {
  const [target, setTarget] = useState("");
  const to = players.findIndex((player) => String(player.id) === target && !player.left);
  return (
    <>
      <label class="talk-to">
        {t("talk.to")}
        <select value={to < 0 ? "" : target} onChange={(event) => setTarget(event.currentTarget.value)}>
          <option value="">{t("talk.everyone")}</option>
          {targets.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <div class="phrases">
        {PHRASES.map((phrase) => (
          <Button key={phrase} action={`say-${phrase}`} onClick={() => onSay(phrase, to)}>
            {t(`phrase.${phrase}`)}
          </Button>
        ))}
      </div>
    </>
  );
}

function Mutes({ code, people, open }: { code: string; people: Player[]; open: boolean }) {
  const count = people.filter(({ id }) => isHushed(code, id)).length;
  return (
    <details class="mutes" open={open}>
      <summary>{count > 0 ? t("talk.muted", { count }) : t("talk.mutes")}</summary>
      <small>{t("talk.mutes.detail")}</small>
      {people.map(({ id = -1, name, avatar }) => (
        <Switch
          key={id}
          label={t("talk.mute", { name })}
          checked={isHushed(code, id)}
          onChange={(silent) => hush(code, id, silent)}
        >
          <Face avatar={avatar} />
        </Switch>
      ))}
    </details>
  );
}
