import { useLayoutEffect, useRef } from "preact/hooks";
import { attempt } from "../../client/api";
import { Link } from "../../router";
import { Button } from "../../ui/Button";
import { t } from "../../words";
import { startGuide } from "../play/guide";
import { History } from "./History";

export function More() {
  const shown = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // It opens below the fold. A page that is drawn with it open stays at its top.
    const door = shown.current?.parentElement;
    if (door?.contains(document.activeElement)) door.scrollIntoView();
  }, []);
  return (
    <div class="stack" ref={shown}>
      <div class="row">
        <Link to="/solo/ladder" class="button">
          {t("home.ladder")}
        </Link>
        <Link to="/solo/puzzle" class="button">
          {t("home.puzzle")}
        </Link>
        <Button action="lesson" onClick={() => attempt(startGuide())}>
          {t("home.guide")}
        </Button>
      </div>
      <History />
    </div>
  );
}
