import "./oval.css";

export { Arrows } from "./Arrows";
export { Ring } from "./Ring";
