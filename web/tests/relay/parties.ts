/** A table's host and its guests, with no page around them. */
import type { Connect } from "../../src/client/relay/brokers";
import { RelayGuest } from "../../src/client/relay/guest";
import { type HostOptions, RelayHost } from "../../src/client/relay/host";
import { newInvitation, newPrivateKey, readInvitation } from "../../src/client/relay/keys";
import type { Backend, Ledger } from "../../src/client/relay/link";
import type { Reply } from "../../src/worker/messages";

const PLENTY: [number, number] = [1e6, 1e6];
export const UNLIMITED = { bundles: PLENTY, guest: PLENTY, strangers: PLENTY, welcomes: PLENTY };

export async function newTable(code: string, connect: Connect) {
  const hostKey = await newPrivateKey();
  const invitation = await readInvitation(newInvitation(hostKey));
  const ledger: Ledger = {
    code,
    guests: [],
    games: [],
    add: (list, entry) => ledger[list].includes(entry) || ledger[list].push(entry),
  };
  const common = { invitation, connect, version: "1" };
  return {
    invitation,
    ledger,
    host: (backend: Backend, more: Partial<HostOptions> = {}) =>
      new RelayHost({ ...common, privateKey: hostKey, backend, ledger, onOtherVersion() {}, ...more }),
    async guest(onReply: (reply: Reply) => void, onNewLink = () => {}, key?: string) {
      const privateKey = key ?? (await newPrivateKey());
      const shared = await invitation.secret.between(privateKey, invitation.hostKey);
      return new RelayGuest({ ...common, privateKey, shared, onReply, onNewLink });
    },
  };
}
