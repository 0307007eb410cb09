/** The contact sheet: `npm run dev`, then open /src/art/sheet.html. It is not part of the build. */
import { render } from "preact";
import { playSound, SOUND_NAMES } from "../sound";
import { AVATAR_COUNT } from "./avatars";
import { ICON_NAMES } from "./icons";
import { Avatar, CARD_COLORS, CardArt, CardBack, type CardId, Icon, Logo, Reaction, Scene } from "./index";
import { INK } from "./palette";
import type { Children } from "./parts/pen";
import { REACTION_IDS } from "./reactions";
import { SCENE_IDS } from "./scenes";

function Frame({ width, children }: Children & { width: number }) {
  return <div style={{ width: `${width}px` }}>{children}</div>;
}

function Cards({ width }: { width: number }) {
  return (Object.keys(CARD_COLORS) as CardId[]).map((card) => (
    <figure key={card} style={{ width: `${width}px`, background: CARD_COLORS[card].tint }}>
      <CardArt card={card} />
      <figcaption style={{ color: INK, background: CARD_COLORS[card].main }}>{width > 100 ? card : "\u00a0"}</figcaption>
    </figure>
  ));
}

function Extras({ large, small }: { large: number; small: number }) {
  const moments = [<Logo key="logo" />, ...SCENE_IDS.map((id) => <Scene key={id} id={id} />)];
  const faces = [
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
        {SOUND_NAMES.map((name) => (
          <button key={name} type="button" onClick={() => playSound(name)}>
            {name}
          </button>
        ))}
      </section>
    </>
  );
}

render(<Sheet />, document.body);
