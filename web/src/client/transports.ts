import { site } from "../site";
import { LocalTransport } from "./local/tables";
import { serverTransport } from "./server";
import type { Transport } from "./transport";

/** The host that gave this page. It makes new tables, and keeps finished games. */
export const homeHost: Transport = site ? new LocalTransport(site) : serverTransport();
