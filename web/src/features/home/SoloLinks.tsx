import { attempt } from "../../client/api";
import { climbed } from "../../device/progress";
import { Link } from "../../router";
import { Button } from "../../ui/Button";
import { t } from "../../words";

export function SoloLinks() {
  return (
    <div class="row">
      <Link to="/solo/ladder" class="button">
        {t("home.ladder")}
      </Link>
      <Link to="/solo/puzzle" class="button">
        {t("home.puzzle")}
      </Link>
    </div>
  );
}

/** One tap to the next game, for whoever has begun to climb. */
export function NextRung() {
  const count = Object.keys(climbed.value).length;
  const climb = () => attempt(import("../solo").then((solo) => solo.playNextRung()));
  return (
    <Button icon="play" class="resume" action="next-rung" onClick={climb}>
      {t("home.climb")}
      <small>{t("home.climbed", { count })}</small>
    </Button>
  );
}
