import { useMemo } from "preact/hooks";
import { download } from "../../../device/download";
import { toast } from "../../../toast";
import type { TableView } from "../../../types";
import { Button } from "../../../ui/Button";
import { t } from "../../../words";
import { pictureOf } from "./picture";

const FILE_NAME = "gatitos.png";

/** The device's share sheet where it takes files, and else a download. */
export function SharePicture({ table }: { table: TableView }) {
  // Drawn ahead, since a share sheet opens only straight after a tap.
  const drawing = useMemo(() => pictureOf(table).catch(() => null), [table.game]);

  async function share() {
    const picture = await drawing;
    if (!picture) return toast(t("champion.no_picture"));
    const files = [new File([picture], FILE_NAME, { type: picture.type })];
    try {
      await navigator.share({ files });
    } catch (failure) {
      const declined = failure instanceof DOMException && failure.name === "AbortError";
      if (!declined) download(FILE_NAME, picture);
    }
  }

  return (
    <Button icon="share" tone="main" action="share-picture" onClick={share}>
      {t("champion.share")}
    </Button>
  );
}
