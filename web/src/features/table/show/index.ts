import "./moments.css";
import "./ending.css";

export { Fallen } from "./Fallen";
export { Moment } from "./Moment";
export { Victory } from "./Victory";
