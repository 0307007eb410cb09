/** What gives a run of games its shape: standings, guesses and a champion. It is one chunk. */
import "../../../words/night";
import "./results.css";

export { GuessButton, Guessing, GuessVerdicts } from "../Guesses";
export { Honours } from "./Champion";
export { StandingsButton } from "./Standings";
