/** Talking to people, and helping them. It is one chunk, which a game against bots never fetches. */
import "../../words/night";
import "./social.css";

export { Openness } from "./Openness";
export { SeatDialog } from "./SeatDialog";
export { TalkAnnouncer, TalkDialog } from "./Talk";
