import { useEffect, useState } from "preact/hooks";
import { api, failureText, isRefusal, type RefusedError } from "../../client/api";
import { kept } from "../../device/store";
import { Button } from "../../ui/Button";
import { ShareAdvice } from "../../ui/ShareAdvice";
import { t } from "../../words";

type State = "unknown" | "not_owner" | "closed" | "opening" | "open";

/** Opens the server to the internet, for whoever started it. Any other host is told how that is done. */
export function FarAway({ link, isLocal }: { link: string; isLocal: boolean }) {
  const token = kept.owner.value;
  const [state, setState] = useState<State>(token ? "unknown" : "not_owner");
  const [failure, setFailure] = useState<unknown>();
  const show = (tunnel: { link: string | null }) => setState(tunnel.link ? "open" : "closed");
  useEffect(() => {
    if (token && state !== "opening") api("GET /tunnel", { token }).then(show, () => setState("not_owner"));
  }, [token, link]);

  function change(route: "POST /tunnel" | "DELETE /tunnel") {
    const before = state;
    setFailure(undefined);
    if (route === "POST /tunnel") setState("opening");
    api(route, { token }).then(show, (cause) => {
      setState(before);
      setFailure(cause);
    });
  }

  if (state === "unknown") return null;
  if (state === "not_owner") return isLocal ? <ShareAdvice about="invite.local" /> : null;
  return (
    <div class="stack far-away">
      {state === "open" ? (
        <Button class="resume" icon="close" action="stop-sharing" onClick={() => change("DELETE /tunnel")}>
          {t("far.stop")}
          <small>{t("far.open")}</small>
        </Button>
      ) : (
        <Button
          class="resume"
          icon="share"
          action="far-away"
          disabled={state === "opening"}
          onClick={() => change("POST /tunnel")}
        >
          {t(state === "opening" ? "far.opening" : "far.invite")}
          <small>{t("far.detail")}</small>
        </Button>
      )}
      {failure !== undefined && <Trouble failure={failure} />}
    </div>
  );
}

function Trouble({ failure }: { failure: unknown }) {
  const isMissing = isRefusal(failure, "cloudflared_missing");
  return (
    <p class="warning" role="alert">
      {isMissing ? t("far.install") : failureText(failure)}
      {isMissing && (
        <code translate={false}>{(failure as RefusedError).refusal.args?.command as string}</code>
      )}
    </p>
  );
}
