import { effect } from "@preact/signals";
import { render } from "preact";
import { homeHost } from "./client/transports";
import "./main.css";
import { language, theme } from "./device/preferences";
import { acceptInvitation, relayedAt, relayedGame } from "./device/relayed";
import { kept } from "./device/store";
import "./device/translation";
import { decks } from "./features/decks/decksChunk";
import { Home } from "./features/home/Home";
import { solo } from "./features/solo/soloChunk";
import { GamePage } from "./pages/GamePage";
import { TablePage } from "./pages/TablePage";
import { TvPage } from "./pages/TvPage";
import { tournaments } from "./pages/tournamentChunk";
import { WhenReady } from "./pages/WhenReady";
import { ownerSecret, path } from "./router";
import "./ui/taps";
import { Loading } from "./ui/Page";
import { Toast } from "./ui/Toast";
import { spoken } from "./words";
import "./words/fetching";

function SoloRoute({ name, day }: { name: string; day?: string }) {
  const SoloPage = solo()?.SoloPage;
  return SoloPage ? <SoloPage name={name} day={day} /> : <Loading />;
}

function DeckRoute({ code }: { code: string }) {
  const DeckPage = decks()?.DeckPage;
  return DeckPage ? <DeckPage key={code} code={code} /> : <Loading />;
}

const TOURNAMENT_CODE_LENGTH = 6;

function TournamentRoute({ section, name, table }: Record<string, string>) {
  const pages = tournaments();
  if (!pages) return <Loading />;
  if (section === "tournament") return <pages.Setup />;
  if (section === "tv") return <pages.TournamentTv key={name} code={name} />;
  return <pages.TournamentPage key={name} code={name} watched={table} />;
}

function Route() {
  const [, section, name, table] = path.value.split("/");
  const isTournament = ["t", "tv"].includes(section)
    ? name?.length === TOURNAMENT_CODE_LENGTH
    : section === "tournament";
  if (isTournament && homeHost.can("hold_tournaments"))
    return <TournamentRoute {...{ section, name, table }} />;
  const place = name + relayedAt(name)?.invitation;
  if (name && section === "t") return <TablePage key={place} code={name} />;
  if (name && section === "tv") return <TvPage key={place} code={name} />;
  if (name && section === "g") return <GamePage key={name} id={name} />;
  if (name && section === "solo") return <SoloRoute name={name} day={table} />;
  if (section === "deck") return <DeckRoute code={name ?? ""} />;
  return <Home tournamentNews={() => tournaments()?.HomeNews} />;
}

if (ownerSecret) kept.owner.value = ownerSecret;

path.subscribe((route) => {
  const [, section, name, invitation] = route.split("/");
  const isTable = section === "t" || section === "tv";
  if (isTable && invitation) acceptInvitation(name, invitation);
  const isGuest = isTable ? relayedAt(name)?.hosts === false : section === "g" && relayedGame(name);
  if (!isGuest) homeHost.wake();
});

const root = document.documentElement;
const darkDevice = matchMedia("(prefers-color-scheme: dark)");

function paint() {
  const deviceTheme = darkDevice.matches ? "dark" : "light";
  root.dataset.theme = theme.value === "auto" ? deviceTheme : theme.value;
  const background = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
}

effect(paint);
darkDevice.addEventListener("change", paint);
effect(() => {
  root.lang = spoken.value ?? language.value;
});

function App() {
  if (!spoken.value) return null;
  return (
    <>
      <WhenReady>
        <Route />
      </WhenReady>
      <Toast />
    </>
  );
}

render(<App />, document.getElementById("app") as HTMLElement);
