/** Finding people and talking to them. It is one chunk, which a game against bots never fetches. */
import "../../words/night";
import "./social.css";

export { Openness } from "./Openness";
export { OpenTableList } from "./OpenTableList";
export { RenameDialog } from "./RenameDialog";
export { TalkAnnouncer, TalkButton, TalkDialog } from "./Talk";
export { WaitingRoom } from "./WaitingRoom";
