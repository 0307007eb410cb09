import { CupBack, CupFront } from "../../../art/backdrops";
import type { Player, StoryScene, View } from "../../../types";
import { Glyph } from "../../../ui/Button";
import { CardIcon, Face } from "../../../ui/Card";
import { t } from "../../../words";
import { sceneText } from "../../../words/tales";
import { winnerOf } from "../people";
import { Fallen } from "./Fallen";

const CONFETTI = Array.from({ length: 24 }, (_, index) => index);

interface VictoryProps {
  view: View;
  players: Player[];
  story?: StoryScene[];
}

/** The winner in the cup, and under it how the game went. */
export function Victory({ view, players, story = [] }: VictoryProps) {
  const seat = winnerOf(view, players);
  if (seat == null) return null;
  const winner = players[seat];
  // Only a table says who `won`. In a record from a file, a winner who is out was given the game.
  const given = winner.won ? "over.passed_on" : "over.by_forfeit";
  return (
    <div class="ending">
      <div class="victory">
        <span class="confetti">
          {CONFETTI.map((index) => (
            <i
              key={index}
              style={{ left: `${(index * 37) % 100}%`, animationDelay: `${(index * 0.17) % 1.4}s` }}
            />
          ))}
        </span>
        <span class="victory-scene">
          <CupBack />
          <Face avatar={winner.avatar} rival={winner.rival} />
          <CupFront />
        </span>
        <p>
          <bdi>{winner.name}</bdi>
          <small>{t(view.alive.includes(seat) ? "over.survivor" : given)}</small>
        </p>
      </div>
      {story.length > 0 && (
        <ol class="tale" aria-label={t("tale.title")}>
          {story.map((scene, index) => (
            <Picture key={index} scene={scene} players={players} />
          ))}
        </ol>
      )}
    </div>
  );
}

function Picture({ scene, players }: { scene: StoryScene; players: Player[] }) {
  const { kind, seat, card, by } = scene;
  const player = players[seat];
  const names = players.map(({ name }) => name);
  return (
    <li>
      <span class="tale-picture" aria-hidden="true">
        {by !== null && (
          <>
            <Face avatar={players[by].avatar} rival={players[by].rival} />
            <Glyph name="right" />
          </>
        )}
        {kind === "explode" ? (
          <Fallen player={player} card={card} />
        ) : (
          <span class="escaped">
            <Face avatar={player.avatar} rival={player.rival} />
            <CardIcon card="defuse" />
          </span>
        )}
      </span>
      <span class="tale-words">{sceneText(scene, names)}</span>
    </li>
  );
}
