/** What lies behind the home page's doors. It is one chunk, fetched when the first is opened. */
import "../../words/night";
import "./doors.css";

export { More } from "./More";
export { QuickOptions } from "./QuickOptions";
export { WithFriends } from "./WithFriends";
