import { api } from "../../client/api";
import { identity } from "../../client/tables";
import { botPace, hosting } from "../../device/preferences";
import { forgetSeat, heldTables, keepSeat } from "../../device/seats";
import { navigate } from "../../router";

type Wanted = { rung: string } | { day: string };

/** Opens a table for a rung or a puzzle, in place of the one that is `spent`. */
export async function begin(wanted: Wanted, spent?: string): Promise<void> {
  const body = { ...identity(), ...botPace(), nope_seconds: hosting.value.nope_seconds, ...wanted };
  const { code, token } = await api("POST /solo", { body });
  keepSeat(code, token, "online");
  navigate(`/t/${code}`, spent ? "replace" : "push");
  if (spent) forgetSeat(spent);
}

/** Goes back to the unfinished game of this rung or day, if there is one. */
export function resume(id: string): boolean {
  const [code] = heldTables().find(([, seats]) => seats.solo === id && seats.status === "playing") ?? [];
  if (code) navigate(`/t/${code}`);
  return code !== undefined;
}
