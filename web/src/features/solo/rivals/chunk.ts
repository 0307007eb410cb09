import "../../../words/rivals";
import "./rivals.css";

export { Talk } from "./Talk";
