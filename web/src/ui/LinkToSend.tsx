import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { copyFrom } from "../device/clipboard";
import { toast } from "../toast";
import { t } from "../words";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface LinkProps {
  link: string;
  label: string;
  /** The link in a sentence, for a chat. */
  message: string;
  /** More buttons. */
  children?: ComponentChildren;
}

export function LinkToSend({ link, label, message, children }: LinkProps) {
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    toast(t((await copyFrom(field.current as HTMLInputElement)) ? "invite.copied" : "invite.copy_by_hand"));
  }
  return (
    <>
      <input ref={field} readOnly value={link} aria-label={label} />
      <div class="row">
        <Button icon="copy" onClick={copy}>
          {t("invite.copy")}
        </Button>
        <Share message={message} />
        {children}
      </div>
    </>
  );
}

/** The device's own share sheet, or, over plain HTTP where there is none, links to its messaging apps. */
function Share({ message }: { message: string }) {
  const [open, setOpen] = useState(false);
  const text = encodeURIComponent(message);
  const apps = {
    WhatsApp: `whatsapp://send?text=${text}`,
    SMS: `sms:?&body=${text}`,
    [t("invite.email")]: `mailto:?body=${text}`,
  };
  function share() {
    if ("share" in navigator) navigator.share({ text: message }).catch(() => {});
    else setOpen(true);
  }
  return (
    <>
      <Button icon="share" onClick={share}>
        {t("invite.share")}
      </Button>
      {open && (
        <Dialog title={t("invite.share")} onClose={() => setOpen(false)}>
          {Object.entries(apps).map(([name, href]) => (
            <a key={name} class="button" href={href}>
              {name}
            </a>
          ))}
        </Dialog>
      )}
    </>
  );
}
