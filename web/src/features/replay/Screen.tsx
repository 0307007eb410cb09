import { useEffect, useMemo, useState } from "preact/hooks";
import { AVATAR_COUNT, preloadArt } from "../../art";
import { playedGames } from "../../device/games";
import { Link } from "../../router";
import type { FinishedGame, Mistake, Player, Replay } from "../../types";
import { Button, classes, Glyph } from "../../ui/Button";
import { PreferencesButton } from "../../ui/Preferences";
import { LONGEST_NAME } from "../../ui/Profile";
import { shortened, t } from "../../words";
import { storyCaption } from "../table/captions";
import { Dock, Hand } from "../table/Dock";
import { LogButton, LogDialog } from "../table/Log";
import { decidedView, markedCards } from "../table/people";
import { Table } from "../table/Table";
import { Controls, Viewpoint } from "./Controls";
import { FairDeal } from "./FairDeal";
import { Keep } from "./Keep";
import { PlayOn } from "./PlayOn";
import { useAutoplay, usePlayback } from "./playback";
import { ReviewPanel } from "./ReviewPanel";
import { Reel } from "./reel";
import { useStaging } from "./staging";

type Open = "log" | { step: number; seat: number; mistake?: Mistake } | null;

function playersOf({ record, seats }: FinishedGame): Player[] {
  return record.players.map((name, seat) => ({
    name: shortened(name.trim(), LONGEST_NAME) || t("replay.unnamed", { number: seat + 1 }),
    ...(seats?.[seat] ?? { bot: null, avatar: seat % AVATAR_COUNT }),
    left: false, // a replay shows them from the deal, when all were there
  }));
}

interface ScreenProps {
  game: FinishedGame;
  replay: Replay;
  /** The code of the table where it was played, if this device still has a seat there. */
  table?: string;
}

/** The table with its controls, and beside or below it all that is said of the game. */
export function Screen({ game, replay, table }: ScreenProps) {
  const reel = useMemo(() => new Reel(replay), [replay]);
  const playback = usePlayback(reel);
  const [viewer, setViewer] = useState<number | null>(null);
  const [open, setOpen] = useState<Open>(null);
  const { step } = playback;
  const players = playersOf(game);
  const names = players.map((player) => player.name);
  const [{ shown, beat }, skip] = useStaging(reel, step, viewer);
  useAutoplay(playback, !beat);
  const view = decidedView(shown.view, players);
  const own = playedGames.value.find(({ id }) => id === game.id)?.seat;
  const close = () => setOpen(null);
  useEffect(() => {
    const { hands, deck } = reel.xray(0);
    preloadArt([...hands.flat(), ...deck]);
  }, [reel]);

  function show(wanted: number) {
    playback.seek(wanted);
    scrollTo(0, 0);
  }

  function offerPlay(from: number, seat: number, mistake?: Mistake) {
    playback.seek(from);
    setOpen({ step: from, seat, mistake });
  }

  return (
    <div class="replay" style={{ "--pile-top": JSON.stringify(t("replay.pile_top")) }}>
      <Table
        players={players}
        view={view}
        beat={beat}
        onSkip={skip}
        story={replay.story}
        xray={viewer === null ? reel.xray(shown.step) : undefined}
        class={classes(viewer === null && "xray", players.length > 5 && "crowded")}
        before={
          <Link to="/" class="button quiet round" label={t("ui.home")}>
            <Glyph name="home" />
          </Link>
        }
        after={
          <>
            {table && (
              <Link to={`/t/${table}`} class="button quiet to-table" label={t("replay.to_table")}>
                <Glyph name="back" />
                <span>{t("replay.table")}</span>
              </Link>
            )}
            <PreferencesButton />
          </>
        }
      >
        <Dock caption={storyCaption(view, names, beat)} extra={<LogButton onClick={() => setOpen("log")} />}>
          {viewer !== null && <Hand cards={view.hand} marked={markedCards(view)} />}
        </Dock>
        <Controls reel={reel} playback={playback}>
          <Viewpoint names={names} viewer={viewer} onChange={setViewer} />
          <Button
            tone="go"
            action="play-from-here"
            disabled={view.turn === null}
            why={t("error.game_over")}
            onClick={() =>
              offerPlay(step, view.alive.find((seat) => seat === (viewer ?? own)) ?? view.turn ?? 0)
            }
          >
            {t("replay.play_from_here")}
          </Button>
        </Controls>
      </Table>
      <section class="afterword" aria-label={t("replay.about")}>
        <ReviewPanel
          id={game.id}
          players={players}
          last={reel.last}
          playback={playback}
          onShow={show}
          onPlay={offerPlay}
        />
        <FairDeal game={game} result={replay.fairness} />
        <Keep game={game} step={step} />
      </section>
      {open === "log" && <LogDialog view={view} names={names} onClose={close} />}
      {open !== null && typeof open === "object" && (
        <PlayOn game={game} players={players} alive={view.alive} {...open} onClose={close} />
      )}
    </div>
  );
}
