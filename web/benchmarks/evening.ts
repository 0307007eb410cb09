/** The clock of `benchmarks/minute_of_play.py`, which hands it the games and says what it assumes. */
import { GLANCE_MS, isAsked } from "../src/stage/window";
import type { View } from "../src/types";
import { framesFor, type Recorded, Theatre } from "../tests/driving";

declare const process: { stdin: AsyncIterable<string> };

interface Game extends Recorded {
  /** By frame and seat: how long that person takes to answer a window. */
  reactions: number[][];
}

const NOPE_MS = 3000;
const SEATS = [0, 1, 2, 3];

function play(game: Game, staged: boolean) {
  const screens = SEATS.map((seat) => framesFor(game, seat));
  const theatre = new Theatre(screens[0][0]);
  const sums = { windows: 0, windowMs: 0, showMs: 0, decisions: 0, idleTaps: 0 };
  for (let index = 0; index + 1 < game.frames.length; index++) {
    const views = screens.map((frames) => frames[index].view);
    const next = screens[0][index + 1];
    if (views[0].phase === "nope") {
      const isWaitedFor = (view: View) => !staged || isAsked(view, NOPE_MS / 1000);
      const answering = views.filter(({ seat, latest, hand }) => seat !== latest && hand.length > 0);
      const reaction = ({ seat }: View) => game.reactions[index][seat ?? 0];
      const card = next.view.events[views[0].events.length];
      const ms =
        card.type === "nope"
          ? reaction(views[card.seat])
          : Math.max(...answering.map((view) => (isWaitedFor(view) ? reaction(view) : GLANCE_MS)));
      const { pending, victim, events } = views[0];
      const hit = pending?.nopes ? events[events.length - 2].seat : victim;
      sums.windows++;
      sums.windowMs += Math.min(ms, NOPE_MS);
      sums.idleTaps += answering.filter(
        (view) =>
          isWaitedFor(view) && view.seat !== hit && !view.hand.includes("nope") && reaction(view) <= ms,
      ).length;
    } else {
      sums.decisions++;
    }
    theatre.stage.act(next, staged ? 1 : 0);
    sums.showMs += theatre.playOut();
  }
  return sums;
}

let text = "";
for await (const chunk of process.stdin) text += chunk;
const games: Game[] = JSON.parse(text);
console.log(JSON.stringify([false, true].map((staged) => games.map((game) => play(game, staged)))));
