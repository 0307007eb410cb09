/** The contact sheet: `npm run dev`, then open /src/art/sheet.html. It is not part of the build. */
import { render } from "preact";
import { CARD_IDS, factsOf } from "../cards";
import { playSound, SOUND_NAMES, type SoundName, scheduleSound } from "../sound";
import {
  AVATAR_COUNT,
  Avatar,
  Badge,
  BoxArt,
  CardArt,
  CardBack,
  colorsOf,
  Icon,
  Logo,
  Portrait,
  Reaction,
  Scene,
} from ".";
import { AppIcon } from "./brand";
import { BADGES, COVERS, SCENES } from "./extras/pictures";
import { ICON_NAMES } from "./icons";
import { INK } from "./palette";
import type { Children } from "./parts/pen";
import { REACTION_IDS } from "./reactions";
import { PORTRAITS } from "./rivals/portraits";
import { SCENE_IDS } from "./scenes";

const idsOf = <T extends object>(pictures: T) => Object.keys(pictures) as (keyof T)[];

const SAMPLE_RATE = 48_000;
const AUDIBLE = 0.001;

/** Renders a sound offline. A peak of 1 would clip. */
async function measure(name: SoundName) {
  const audio = new OfflineAudioContext(1, 3 * SAMPLE_RATE, SAMPLE_RATE);
  scheduleSound(audio, name);
  const levels = (await audio.startRendering()).getChannelData(0).map(Math.abs);
  const end = levels.reduce((last, level, i) => (level > AUDIBLE ? i : last), 0);
  return { name, seconds: end / SAMPLE_RATE, peak: levels.reduce((a, b) => Math.max(a, b)) };
}

const sounds = await Promise.all(SOUND_NAMES.map(measure));

function Frame({ width, children }: Children & { width: number }) {
  return <div style={{ width: `${width}px` }}>{children}</div>;
}

function Cards({ width }: { width: number }) {
  return CARD_IDS.map((card) => (
    <figure
      key={card}
      data-box={factsOf(card).box}
      style={{ width: `${width}px`, background: colorsOf(card).tint }}
    >
      <CardArt card={card} />
      <figcaption style={{ color: INK, background: colorsOf(card).main }}>
        {width > 100 ? card : "\u00a0"}
      </figcaption>
    </figure>
  ));
}

function Extras({ large, small }: { large: number; small: number }) {
  const moments = [
    <Logo key="logo" />,
    ...[...SCENE_IDS, ...idsOf(SCENES)].map((id) => <Scene key={id} id={id} />),
    ...idsOf(COVERS).map((box) => <BoxArt key={box} box={box} />),
  ];
  const faces = [
    ...idsOf(BADGES).map((id) => <Badge key={id} id={id} />),
    ...Array.from({ length: AVATAR_COUNT }, (_, index) => <Avatar key={index} index={index} />),
    ...REACTION_IDS.map((id) => <Reaction key={id} id={id} />),
  ];
  return (
    <>
      {moments.map((picture) => (
        <Frame key={picture.key} width={large}>
          {picture}
        </Frame>
      ))}
      <Frame width={(large * 5) / 7}>
        <CardBack />
      </Frame>
      {faces.map((picture) => (
        <Frame key={picture.key} width={small}>
          {picture}
        </Frame>
      ))}
    </>
  );
}

function Portraits({ width }: { width: number }) {
  return idsOf(PORTRAITS).map((id) => (
    <Frame key={id} width={width}>
      <Portrait id={id} />
    </Frame>
  ));
}

function Sheet() {
  return (
    <>
      <section id="cards">
        <Cards width={250} />
      </section>
      {["light", "dark"].map((theme) => (
        <section key={theme} id={theme} class={theme}>
          <Extras large={220} small={132} />
        </section>
      ))}
      <div id="portraits">
        {["light", "dark"].map((theme) => (
          <section key={theme} class={theme}>
            <Portraits width={200} />
            <Portraits width={32} />
          </section>
        ))}
      </div>
      <div id="small">
        {["light", "dark", "grey"].map((theme) => (
          <section key={theme} class={theme}>
            <Cards width={48} />
            <Extras large={48} small={28} />
            {ICON_NAMES.map((name) => (
              <Icon key={name} name={name} />
            ))}
          </section>
        ))}
      </div>
      <section>
        <div id="logo">
          <Logo />
        </div>
        <div id="app-icon">
          <AppIcon />
        </div>
      </section>
      <section id="sounds">
        {sounds.map(({ name, seconds, peak }) => (
          <button key={name} type="button" onClick={() => playSound(name)}>
            {name}: {seconds.toFixed(2)} s, peak {peak.toFixed(2)}
          </button>
        ))}
      </section>
    </>
  );
}

render(<Sheet />, document.body);
