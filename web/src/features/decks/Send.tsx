import { useEffect, useState } from "preact/hooks";
import { homePage } from "../../client/homePage";
import type { Deck } from "../../types";
import { Dialog } from "../../ui/Dialog";
import { LinkToSend } from "../../ui/LinkToSend";
import { qrDrawing } from "../../ui/qr";
import { shortened, t } from "../../words";
import { deckName } from "./deck";
import { codeOf } from "./link";

function Qr({ text }: { text: string }) {
  const { size, path } = qrDrawing(text);
  return (
    <svg class="qr deck-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("send.qr")}>
      <path d={path} />
    </svg>
  );
}

export function Send({ deck, onClose }: { deck: Deck; onClose: () => void }) {
  const [link, setLink] = useState("");
  const name = deckName(deck);
  useEffect(() => {
    Promise.all([homePage(), codeOf(deck)]).then(([home, code]) => setLink(`${home}#/deck/${code}`));
  }, []);
  return (
    <Dialog title={t("shelf.send", { name: shortened(name, 14) })} onClose={onClose}>
      {link && (
        <>
          <Qr text={link} />
          <LinkToSend link={link} label={t("send.link")} message={t("send.message", { name, link })} />
          <small>{t("send.about")}</small>
        </>
      )}
    </Dialog>
  );
}
