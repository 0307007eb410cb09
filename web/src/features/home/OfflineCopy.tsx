import { useEffect } from "preact/hooks";
import { askToPersist, checkCopy, newVersion, offlineCopy, switchTo } from "../../client/local/offline";
import { playedGames } from "../../device/games";
import { lazy } from "../../lazy";
import { site } from "../../site";
import { toast } from "../../toast";
import { Button } from "../../ui/Button";
import { t } from "../../words";

const homeScreen = lazy(() => import("./HomeScreen"));
const isIos = "standalone" in navigator && navigator.maxTouchPoints > 0;

/** Offered only where no game is on the screen. */
export function NewVersion() {
  const version = newVersion.value;
  if (!version) return null;
  const update = async () => (await switchTo(version)) || toast(t("offline.update.tabs"));
  return (
    <Button icon="download" class="tall" action="update" onClick={update}>
      {t("offline.update")}
      <small>{t("offline.update.detail")}</small>
    </Button>
  );
}

/** The foot of the home page: how this device keeps the game, and what has been played on it. */
export function OfflineCopy() {
  const state = offlineCopy.value;
  const HomeScreen = isIos && homeScreen()?.HomeScreen;
  useEffect(() => {
    if (site && playedGames.value.length > 0) askToPersist();
    checkCopy();
    addEventListener("online", checkCopy);
    document.addEventListener("visibilitychange", checkCopy);
    return () => {
      removeEventListener("online", checkCopy);
      document.removeEventListener("visibilitychange", checkCopy);
    };
  }, []);
  return (
    <>
      {HomeScreen && <HomeScreen />}
      {state && (
        <p class="note" data-offline={state}>
          {t(`offline.${state}`)}
        </p>
      )}
    </>
  );
}
