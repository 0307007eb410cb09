/** The ways to open a new table, and to leave one. Each ends on another page. */

import { abandonGame } from "../device/games";
import { botPace, hosting, profile, quickGame } from "../device/preferences";
import { keepRelayed, servesOthers } from "../device/relayed";
import { forgetSeat, keepSeat } from "../device/seats";
import { RIVALS } from "../generated/rivals";
import type { Seated } from "../modes";
import { navigate } from "../router";
import { site } from "../site";
import { toast } from "../toast";
import type { Deck, Seating, Settings } from "../types";
import { t } from "../words";
import { api, attempt, isRefusal, RefusedError } from "./api";
import { offerEntropy } from "./entropy";
import type { Session } from "./session";
import { homeHost } from "./transports";

/** The player's name, or a cat's if they gave none. */
export function identity(): { name: string; avatar: number } {
  const { name, avatar } = profile.value;
  profile.value = { name, avatar }; // the cat that chance gave them is theirs from their first game on
  return { name: name.trim() || defaultName(), avatar };
}

export function defaultName(): string {
  return t("profile.names").split(",")[profile.value.avatar];
}

export function sitAt({ code, token }: Seating, mode: Seated = "online"): void {
  keepSeat(code, token, mode);
  navigate(`/t/${code}`);
}

function create(settings: Settings): Promise<Seating> {
  return api("POST /tables", { body: { ...identity(), ...settings } });
}

/** Remembered rules may not suit an empty table, and must not keep the host from opening one. */
function createAsLastTime(settings: Settings): Promise<Seating> {
  return create({ ...hosting.value, ...settings }).catch((failure) => {
    if (failure instanceof RefusedError && !isRefusal(failure, "cancelled") && hosting.value.rules)
      return create(settings);
    throw failure;
  });
}

export async function openTable(rules?: Deck): Promise<void> {
  if (rules) hosting.value = { ...hosting.value, rules };
  const keys = site && homeHost.can("open_to_friends") ? await import("./relay/keys") : null;
  const seating = await createAsLastTime(botPace());
  if (keys) {
    const privateKey = await keys.newPrivateKey();
    keepRelayed(seating.code, keys.newInvitation(privateKey), privateKey);
  }
  sitAt(seating);
}

export async function openSharedTable(): Promise<void> {
  sitAt(await createAsLastTime({ nope_seconds: null, turn_seconds: null, chat: false }), "shared");
}

export async function playBots(rules = quickGame.value.rules): Promise<void> {
  const { bots, level } = quickGame.value;
  const seating = await create({
    ...botPace(),
    rules,
    nope_seconds: hosting.value.nope_seconds,
  });
  const { code, token } = seating;
  const table = await api("GET /tables/{code}", { at: { code }, token });
  const players = Math.max(table.min_players, Math.min(bots + 1, table.max_players));
  const cast = [...RIVALS];
  for (let seated = 1; seated < players; seated++) {
    const [rival] = cast.splice(Math.floor(Math.random() * cast.length), 1);
    const body = level === "characters" ? { rival } : { bot: level };
    await api("POST /tables/{code}/seats", { at: { code }, token, body });
  }
  await offerEntropy(code, token, table.next_commitment);
  await api("POST /tables/{code}/start", { at: { code }, token });
  sitAt(seating);
}

export async function leave(session: Session): Promise<void> {
  const tournament = session.main.table.value?.tournament;
  const isServing = servesOthers(session.code);
  async function go() {
    await session.leave().catch((failure) => {
      if (!isRefusal(failure, "host_away")) throw failure;
      forgetTable(session.code); // they may never be back
    });
    navigate(tournament ? `/t/${tournament}` : "/", "replace");
    if (isServing) toast(t("leave.still_hosting"));
  }
  await attempt(go());
}

export function forgetTable(code: string): void {
  abandonGame(code);
  forgetSeat(code);
}
