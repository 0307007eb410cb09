/** What differs, on the page, between the ways of playing. A screen asks these, and never a mode's name. */
export interface Mode {
  /** Newcomers come by a link, and someone starts its games. Otherwise its lobby is a waiting room. */
  hasHost: boolean;
  /** The device holds one seat, for one person, who may talk, hurry others and take the seat elsewhere. */
  ownSeat: boolean;
  /** The device goes round the table, and a cover hides each hand. */
  passesDevice: boolean;
  /** A coach says what to play. */
  coached: boolean;
  invites: boolean;
  changesPace: boolean;
  /** A set game, with a screen of its own and a goal. */
  hasGoal: boolean;
  showsEveryCard: boolean;
  /** Its players are strangers who were looking for a game, and may look for another. */
  seeksPlayers: boolean;
  /** Results count beyond the table: names and seats are fixed, and it waits for nobody. */
  inContest: boolean;
  /** How its games stand in the device's history. */
  history: "counted" | "none" | "practice" | "lesson";
  /** The words that lead back to its unfinished game. */
  wayBack: string;
  title: string;
}
