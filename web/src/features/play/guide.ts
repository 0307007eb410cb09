/** The guided first game: a set position on the real engine, and the one move that each lesson allows. */
import { api } from "../../client/api";
import { identity, sitAt } from "../../client/tables";
import type { Beat } from "../../stage/beats";
import type { Move, Start, View } from "../../types";
import { t } from "../../words";

// The teacher holds nothing but Attacks when the pair is played, so the steal is no matter of chance.
const START: Start = {
  hands: [["defuse", "nope", "tabby"], ["attack"]],
  deck: ["tabby", "attack", "calico", "siamese", "kitten", "skip", "tuxedo", "favor"],
  turn: 0,
};
const DRAW: Move = { seat: 1, do: "draw" };
const SCRIPT: Move[] = [DRAW, DRAW, DRAW, { seat: 1, do: "play", cards: ["attack"] }, DRAW];

const LESSONS: { name: string; allows: (move: Move) => boolean }[] = [
  { name: "draw", allows: (move) => move.do === "draw" },
  { name: "pair", allows: (move) => move.do === "play" && move.cards.length === 2 },
  { name: "attack", allows: (move) => move.do === "play" && move.cards[0] === "attack" },
  { name: "risk", allows: (move) => move.do === "draw" },
  { name: "defuse", allows: (move) => move.do === "insert" && move.position === 0 },
  { name: "nope", allows: (move) => move.do === "nope" },
];

export async function startGuide(): Promise<void> {
  const me = identity();
  const record = { format: 1, rules: {}, players: [me.name, t("guide.teacher")], start: START, moves: [] };
  const pace = { nope_seconds: null, bot_seconds: 3.5, grace_seconds: 3600 };
  const body = { ...me, ...pace, record, seat: 0, script: SCRIPT, lesson: true };
  sitAt(await api("POST /practice", { body }), "guide");
}

/** What the teacher says now, and the view with only the lesson's move left in it. */
export function lessonFor(view: View, beat?: Beat): { text: string; view: View; progress: number } {
  const moves = view.events.filter(
    ({ seat, type }) => seat === view.seat && ["draw", "play", "insert", "nope"].includes(type),
  ).length;
  const progress = Math.min(1, moves / LESSONS.length);
  const lesson = LESSONS[moves];
  if (view.winner !== null) return { text: t("guide.done"), view, progress };
  if (lesson && beat?.kind === "draw" && beat.seat === view.seat) {
    // What follows the first draw says that it was safe.
    return { text: t(moves === 0 ? "guide.draw" : `guide.${lesson.name}.after`), view, progress };
  }
  const legal = lesson ? view.legal.filter(lesson.allows) : [];
  if (legal.length > 0) return { text: t(`guide.${lesson.name}`), view: { ...view, legal }, progress };
  return { text: t(`guide.${LESSONS[moves - 1]?.name ?? "nope"}.after`), view, progress };
}
