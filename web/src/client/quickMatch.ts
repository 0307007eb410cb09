/** The search for a quick match. It lasts for as long as the address is its table's, whatever has been drawn. */

import { forgetSeat, heldTables, keepSeat, refreshSeats, seatsAt } from "../device/seats";
import { navigate, path } from "../router";
import { api } from "./api";
import { identity } from "./tables";

/** A search that is being called off must be over before the next begins. */
let callingOff: Promise<unknown> = Promise.resolve();

export async function quickMatch(): Promise<void> {
  const from = path.peek();
  await callingOff;
  refreshSeats();
  const code = heldTables().find(([, seats]) => seats.looking)?.[0] ?? (await takeSeat());
  if (path.peek() === from) navigate(`/t/${code}`);
  else callOff(code);
}

async function takeSeat(): Promise<string> {
  const { code, token } = await api("POST /match", { body: identity() });
  keepSeat(code, token, "online", { looking: true });
  return code;
}

/** Strangers would otherwise be dealt in with an empty chair. A seat that has its cards already is kept. */
function callOff(code: string): void {
  const [token] = seatsAt(code).tokens;
  callingOff = api("GET /tables/{code}", { at: { code }, token })
    .then(async ({ status, you, players }) => {
      if (status !== "lobby" || you === null) return;
      await api("DELETE /tables/{code}/seats/{seat}", {
        at: { code, seat: you },
        token,
        body: { name: players[you].name },
      });
      forgetSeat(code);
    })
    .catch(() => {}); // the home page still leads back to a seat that couldn't be given up
}

let left = "";
path.subscribe((now) => {
  const [, section, code] = left.split("/");
  left = now;
  if (section === "t" && seatsAt(code).looking) callOff(code);
});
