/** What a game's menu needs to bring in another device. It is left out of the first load. */
export { Invite } from "./Invite";
export { Transfer } from "./Transfer";
