import { InviteLinks } from "../lobby/Invite";
import type { AtTournament } from "./following";

export function Invitation({ following, tournament, brief }: AtTournament & { brief?: boolean }) {
  return (
    <InviteLinks
      code={tournament.code}
      ask={
        following.failure.value
          ? undefined
          : (query) => following.request("GET /tournaments/{code}/invite", { query })
      }
      hosting={tournament.organising}
      brief={brief}
    />
  );
}
