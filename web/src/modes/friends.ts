import type { Mode } from "./mode";

/** A table that a host opens, for friends or bots. The other modes say how they differ from it. */
export const friends: Mode = {
  hasHost: true,
  ownSeat: true,
  passesDevice: false,
  coached: false,
  invites: true,
  changesPace: true,
  hasGoal: false,
  showsEveryCard: false,
  seeksPlayers: false,
  inContest: false,
  history: "counted",
  wayBack: "resume.game",
  title: "lobby.title",
};
