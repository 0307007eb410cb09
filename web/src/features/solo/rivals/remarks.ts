/** What a character has to say about an event. Only what every seat can see of it is read. */
import type { GameEvent, Player } from "../../../types";

export interface Remark {
  seat: number;
  /** A message's key. */
  line: string;
}

type Occasion = [speaker: number | undefined, moment: string];

/** In a duel of bots nobody is there to hear, so robberies, attacks and Nopes must involve a person. */
function occasions(events: GameEvent[], index: number, players: Player[]): Occasion[] {
  const event = events[index];
  const { seat } = event;
  const isPerson = (other: number | undefined) => other !== undefined && !players[other].bot;
  const before = events.slice(0, index);
  const actor = before.findLast(({ type }) => type === "play")?.seat;
  const stillIn = players
    .map((_, other) => other)
    .filter((other) => !before.some((earlier) => earlier.type === "explode" && earlier.seat === other));
  const everyone = (moment: string) => stillIn.map((other): Occasion => [other, moment]);
  if (index === 0) return everyone("start");
  switch (event.type) {
    case "take":
      if (isPerson(event.target)) return [[seat, "robs"]];
      return isPerson(seat) ? [[event.target, "robbed"]] : [];
    case "turn":
      return event.attacked && before.at(-1)?.type === "resolve" && isPerson(actor)
        ? [[seat, "attacked"]]
        : [];
    case "nope":
      return isPerson(seat) && event.nopes % 2 === 1 ? [[actor, "noped"]] : [];
    case "defuse":
      return [[seat, "defuses"]];
    case "explode":
      return isPerson(seat) ? everyone("you_out") : [[seat, "out"]];
    case "win":
      return [[seat, "wins"]];
    default:
      return [];
  }
}

/** The latest remark among the events from `first` on. `salt` varies the speaker and the line between games. */
export function latestRemark(
  events: GameEvent[],
  first: number,
  players: Player[],
  salt: number,
): Remark | null {
  for (let index = events.length - 1; index >= first; index--) {
    const spoken = occasions(events, index, players).filter(([seat]) => players[seat ?? -1]?.rival);
    if (spoken.length === 0) continue;
    const [seat = 0, moment] = spoken[(salt + index) % spoken.length];
    return { seat, line: `rival.${players[seat].rival}.${moment}.${(((salt >> 4) + index) % 2) + 1}` };
  }
  return null;
}
