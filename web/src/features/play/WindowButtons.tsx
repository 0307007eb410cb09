import { Button } from "../../ui/Button";
import { t } from "../../words";
import { legalMove, type Turn } from "./turn";
import { isBlind } from "./whyNot";

/** The same two buttons for everyone who is asked, and for everyone who isn't, whatever they hold. */
export function WindowButtons({ turn: { view, seq, act, glance }, guided }: { turn: Turn; guided: boolean }) {
  const nope = legalMove(view, "nope");
  const pass = legalMove(view, "pass");
  const cancelled = (view.pending?.nopes ?? 0) % 2 === 1;
  const done = t(view.hand.length > 0 ? "why.nope_answered" : "hand.empty");
  return (
    <>
      <Button
        tone="danger"
        action="nope"
        disabled={!nope}
        why={pass ? t(isBlind(view) ? "why.blind" : "why.no_nope") : done}
        onClick={() => nope && act(nope)}
      >
        {t(cancelled ? "window.yep" : "window.nope")}
      </Button>
      {glance?.onWait ? (
        <Button key="wait" class="short glance" action="wait" onClick={glance.onWait}>
          {t("window.wait")}
          <i key={seq} style={{ animationDuration: `${glance.ms}ms` }} />
        </Button>
      ) : (
        <Button
          key="pass"
          class="short"
          action="pass"
          disabled={!pass}
          why={guided && nope ? t("why.guide.nope") : done}
          onClick={() => pass && act(pass)}
        >
          {t("window.ok")}
        </Button>
      )}
    </>
  );
}
