import type { ComponentChildren } from "preact";
import { Button, classes, Glyph } from "../../ui/Button";
import { CardIcon } from "../../ui/Card";
import { t } from "../../words";
import type { Playback } from "./playback";
import type { Reel } from "./reel";

interface ControlsProps {
  reel: Reel;
  playback: Playback;
  children: ComponentChildren;
}

export function Controls({ reel, playback, children }: ControlsProps) {
  const { step, playing, seek, toggle } = playback;
  const kittens = reel.kittens.map((kitten) => kitten.step);
  const along = (at: number) => ({ "--share": at / Math.max(reel.last, 1) });
  return (
    <section class="controls" aria-label={t("replay.controls")}>
      <div class="scrubber">
        <div class="track" style={along(step)}>
          {reel.kittens.map((kitten) => (
            <i key={kitten.step} class={classes(kitten.fatal && "fatal")} style={along(kitten.step)} />
          ))}
          <b />
          <Scrub label={t("replay.scrub")} last={reel.last} playback={playback} />
        </div>
        <span aria-hidden="true">
          {step}/{reel.last}
        </span>
      </div>
      <div class="transport">
        <KittenJump way="previous" to={kittens.filter((at) => at < step).at(-1)} seek={seek} />
        <Button
          icon="previous"
          label={t("replay.previous")}
          action="previous"
          disabled={step === 0}
          onClick={() => seek(step - 1)}
        />
        <Button
          icon={playing ? "pause" : "play"}
          tone="main"
          label={t(playing ? "replay.pause" : "replay.play")}
          action="autoplay"
          disabled={reel.last === 0}
          onClick={toggle}
        />
        <Button
          icon="next"
          label={t("replay.next")}
          action="next"
          disabled={step === reel.last}
          onClick={() => seek(step + 1)}
        />
        <KittenJump way="next" to={kittens.find((at) => at > step)} seek={seek} />
      </div>
      <div class="options-row">{children}</div>
    </section>
  );
}

interface ScrubProps {
  label: string;
  last: number;
  playback: Playback;
  /** Read out after the move's number. */
  detail?: string;
}

/** An unseen slider through the game, laid over whatever draws it. */
export function Scrub({ label, last, playback: { step, seek }, detail = "" }: ScrubProps) {
  return (
    <input
      type="range"
      class="scrub"
      min={0}
      max={last}
      value={step}
      aria-label={label}
      aria-valuetext={`${t("replay.position", { step, last })} ${detail}`.trim()}
      onInput={(event) => seek(event.currentTarget.valueAsNumber)}
    />
  );
}

function KittenJump({ way, to, seek }: { way: "previous" | "next"; to?: number; seek: Playback["seek"] }) {
  return (
    <Button
      class={`kitten-jump ${way}`}
      label={t(`replay.${way}_kitten`)}
      action={`${way}-kitten`}
      disabled={to === undefined}
      onClick={() => seek(to ?? 0)}
    >
      <CardIcon card="kitten" />
      <Glyph name={way} />
    </Button>
  );
}

interface ViewpointProps {
  names: string[];
  viewer: number | null;
  onChange: (viewer: number | null) => void;
}

export function Viewpoint({ names, viewer, onChange }: ViewpointProps) {
  return (
    <label class="button viewpoint">
      <Glyph name="eye" />
      <span>{viewer === null ? t("replay.xray") : <bdi>{names[viewer]}</bdi>}</span>
      <Glyph name="next" />
      <select
        aria-label={t("replay.viewpoint")}
        value={viewer ?? ""}
        onChange={({ currentTarget: { value } }) => onChange(value === "" ? null : Number(value))}
      >
        <option value="">{t("replay.xray_option")}</option>
        {names.map((name, seat) => (
          <option key={seat} value={seat}>
            {t("replay.seat_option", { name })}
          </option>
        ))}
      </select>
    </label>
  );
}
