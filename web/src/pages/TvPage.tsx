import { hostOf } from "../client/transports";
import type { TvProps } from "../features/tv/Tv";
import { lazy } from "../lazy";
import { Loading, Problem } from "../ui/Page";
import { t } from "../words";

const chunk = lazy(() => import("../features/tv/Tv"));

/** The public table for a big screen. It never uses a seat, even on a device that holds one. */
export function TvPage(props: TvProps) {
  if (hostOf(props.code).can("invite")) {
    const Tv = chunk()?.Tv;
    return Tv ? <Tv {...props} /> : <Loading />;
  }
  return <Problem text={t("server.tv")} />;
}
