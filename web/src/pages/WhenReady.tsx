import type { ComponentChildren } from "preact";
import { Scene } from "../art";
import { homeHost } from "../client/transports";
import { NewVersion } from "../features/home/OfflineCopy";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useSettled } from "../ui/hooks";
import { Page } from "../ui/Page";
import { percent, t } from "../words";

/** A wait that is nearly over isn't worth a dialog. */
const PATIENCE_MS = 300;

/** Shows its screens at once, progress over them if someone waits, and in their place why there is no game. */
export function WhenReady({ children }: { children: ComponentChildren }) {
  const now = homeHost.readiness.value;
  if (now.state === "failed") return <Failed cause={now.cause} />;
  return (
    <>
      {children}
      {now.state === "loading" && now.awaited && <Progress share={now.share} />}
    </>
  );
}

function Progress({ share }: { share: number }) {
  if (!useSettled(null, PATIENCE_MS)) return null;
  return (
    <Dialog title={t("runtime.loading")} onClose={() => homeHost.stopWaiting()}>
      <label class="working">
        {percent(share)}
        <progress value={share} />
      </label>
      {!navigator.serviceWorker?.controller && <p>{t("runtime.loading.detail")}</p>}
    </Dialog>
  );
}

function Failed({ cause }: { cause: string }) {
  return (
    <Page class="narrow">
      <div class="panel stack centred stopped">
        <div class="problem-art">
          <Scene id="boom" />
        </div>
        <h1>{t("runtime.failed")}</h1>
        <p role="alert">{t("runtime.failed.detail")}</p>
        <Button tone="main" action="restart" onClick={() => homeHost.retry()}>
          {t("runtime.failed.button")}
        </Button>
        <NewVersion />
        <small translate={false}>{cause.trim().split("\n").at(-1)}</small>
      </div>
    </Page>
  );
}
