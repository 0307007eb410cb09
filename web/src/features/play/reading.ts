/** What is read aloud. The room can hear it, so by default neither its words nor its timing follow a secret. */
import { useEffect, useRef } from "preact/hooks";
import { aloud, speak } from "../../device/voice";
import type { Beat } from "../../stage/beats";
import type { GameEvent, View } from "../../types";
import { t } from "../../words";
import { eventText, isNews } from "../../words/events";
import { promptText } from "../../words/questions";
import { awaitedSeat } from "./turn";

/** Those whose words are the same whoever sees them. */
const PUBLIC: GameEvent["type"][] = ["play", "nope", "defuse", "explode", "revive", "win"];

export function promptAloud(view: View, names: string[], secrets: boolean): string {
  if (view.seat === null || awaitedSeat(view) !== view.seat) return "";
  if (!view.question) return t("aloud.turn");
  return secrets ? promptText(view.question, view, names) : t(`aloud.${view.question.kind}`);
}

export function newsAloud(view: View, names: string[], since: number, secrets: boolean): string[] {
  const isOwn = (event: GameEvent) =>
    event.seat === view.seat || ("target" in event && event.target === view.seat);
  return view.events
    .slice(since)
    .filter((event) => PUBLIC.includes(event.type) || (secrets && isNews(event) && isOwn(event)))
    .map((event) => eventText(event, names, view.seat));
}

interface Reading {
  view: View;
  names: string[];
  beat?: Beat;
  /** Whether the device is one player's alone. */
  isPrivate: boolean;
  /** Said in place of the prompt. */
  instead?: string;
}

export function useReadingAloud({ view, names, beat, isPrivate, instead }: Reading): void {
  const told = useRef(view.events.length);
  const level = aloud.value;
  const secrets = level === "cards" && isPrivate;
  const prompt = beat ? "" : (instead ?? promptAloud(view, names, secrets));
  useEffect(() => {
    const news = newsAloud(view, names, told.current, secrets);
    told.current = view.events.length;
    if (level !== "off" && (prompt || news.length > 0)) speak([...news, prompt].join(" ").trim(), true);
  }, [view.events.length, prompt, level]);
}
