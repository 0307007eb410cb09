/** On iOS an app on the home screen shares no storage with the browser, so a file carries the games over. */
import { useState } from "preact/hooks";
import { download } from "../../device/download";
import { kept } from "../../device/store";
import { exportDevice, hasPlayed, importDevice, readTransfer } from "../../device/store/deviceFile";
import { Button, Glyph } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { addCatalogues, t } from "../../words";

addCatalogues(
  import.meta.glob("../../../../src/gatitos/locales/*/home_screen.json", { eager: true, import: "default" }),
);

const isApp = (navigator as { standalone?: boolean }).standalone === true;
const hasOffered = kept.offeredMove;

export function HomeScreen() {
  const [open, setOpen] = useState(() => isApp && !hasOffered.value && !hasPlayed());
  if (!isApp && !hasPlayed()) return null;
  const title = t(isApp ? "move.arrive" : "move.leave");
  function close() {
    hasOffered.value = true;
    setOpen(false);
  }
  return (
    <>
      <Button icon="phone" action="move" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Dialog title={title} onClose={close}>
          {isApp ? <Arriving onClose={close} /> : <Leaving />}
        </Dialog>
      )}
    </>
  );
}

function Warning({ message }: { message: string | null }) {
  if (!message) return null;
  return (
    <p class="warning" role="alert">
      {t(message)}
    </p>
  );
}

function Leaving() {
  const [problem, setProblem] = useState<string | null>(null);
  async function save() {
    try {
      download("gatitos-home-screen.json", await exportDevice());
      setProblem(null);
    } catch {
      setProblem("move.unread");
    }
  }
  return (
    <>
      <p>{t("move.leave.about")}</p>
      {["save", "add", "open"].map((step, place) => (
        <p key={step}>
          <b>{place + 1}.</b> {t(`move.leave.${step}`)}
        </p>
      ))}
      <Button tone="main" icon="download" action="save" onClick={save}>
        {t("move.save")}
      </Button>
      <Warning message={problem} />
      <small>{t("move.leave.private")}</small>
    </>
  );
}

function Arriving({ onClose }: { onClose: () => void }) {
  const [problem, setProblem] = useState<string | null>(null);
  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const transfer = await readTransfer(file);
    input.value = "";
    if (!transfer) return setProblem("move.unfit");
    await importDevice(transfer).then(
      () => location.reload(),
      () => setProblem("move.unsaved"),
    );
  }
  return (
    <>
      <p>{t("move.arrive.about")}</p>
      <label class="button main file">
        <Glyph name="folder" />
        <span>{t("move.open")}</span>
        <input type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      <Warning message={problem} />
      <Button tone="quiet" onClick={onClose}>
        {t("move.afresh")}
      </Button>
    </>
  );
}
