/** The ways to open a new table. Each ends on that table's page. */
import { hosting, profile, quickGame } from "../device/preferences";
import { keepSeat, type Mode } from "../device/seats";
import { navigate } from "../router";
import type { Seating, TableState } from "../types";
import { t } from "../words";
import { api } from "./api";
import { offerEntropy } from "./entropy";

/** The player's name, or a cat's if they gave none. */
export function identity(): { name: string; avatar: number } {
  const { name, avatar } = profile.value;
  return { name: name.trim() || defaultName(), avatar };
}

export function defaultName(): string {
  return t("profile.names").split(",")[profile.value.avatar];
}

export function sitAt({ code, token }: Seating, mode: Mode = "online"): void {
  keepSeat(code, token, mode);
  navigate(`/t/${code}`);
}

function create(settings: object): Promise<Seating> {
  return api<Seating>("POST", "/tables", { body: { ...identity(), ...settings } });
}

export async function openTable(): Promise<void> {
  sitAt(await create(hosting.value));
}

export async function openSharedTable(): Promise<void> {
  sitAt(await create({ rules: hosting.value.rules, nope_seconds: null }), "shared");
}

export async function playBots(): Promise<void> {
  const { bots, level, edition, imploding } = quickGame.value;
  const seating = await create({ rules: { edition, expansions: imploding ? ["imploding"] : [] } });
  const { code, token } = seating;
  for (let added = 0; added < bots; added++) {
    await api("POST", `/tables/${code}/seats`, { token, body: { bot: level } });
  }
  const table = await api<TableState>("GET", `/tables/${code}`, { token });
  await offerEntropy(code, token, table.next_commitment);
  await api("POST", `/tables/${code}/start`, { token });
  sitAt(seating);
}
