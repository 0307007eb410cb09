import { useState } from "preact/hooks";
import { Reaction } from "../art";
import type { Connection } from "../net/connection";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { t } from "../words";

const REACTIONS = ["laugh", "shock", "cry", "angry", "clap", "smug"] as const;

export function ReactionRow({ onReact }: { onReact: (reaction: string) => void }) {
  return (
    <div class="reactions">
      {REACTIONS.map((id) => (
        <button key={id} type="button" aria-label={t(`reaction.${id}`)} onClick={() => onReact(id)}>
          <Reaction id={id} />
        </button>
      ))}
    </div>
  );
}

export function ReactButton({ connection }: { connection: Connection }) {
  const [open, setOpen] = useState(false);
  function react(reaction: string) {
    connection.react(reaction);
    setOpen(false);
  }
  return (
    <>
      <Button icon="smile" tone="quiet" label={t("reaction.title")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t("reaction.title")} onClose={() => setOpen(false)}>
          <ReactionRow onReact={react} />
        </Dialog>
      )}
    </>
  );
}
