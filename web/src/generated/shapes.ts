// Written by scripts/generate_types.py. Do not edit.
import type { CardId, Edition, Expansion } from "./cards";

export type Move = PlainMove | PlayMove | GiveMove | InsertMove | AlterMove | YesNoMove | AimedMove;

export interface PlainMove {
  seat: number;
  do: "draw" | "nope" | "pass";
}

export interface PlayMove {
  seat: number;
  do: "play";
  cards: CardId[];
  target?: number;
  want?: CardId;
}

export interface GiveMove {
  seat: number;
  do: "give";
  card: CardId;
}

export interface InsertMove {
  seat: number;
  do: "insert";
  position: number;
}

export interface AlterMove {
  seat: number;
  do: "alter";
  cards: CardId[];
}

export interface YesNoMove {
  seat: number;
  do: "dig";
  keep: boolean;
}

export interface AimedMove {
  seat: number;
  do: "revive" | "blind";
  target: number;
}

export type GameEvent = TurnEvent | PlayEvent | NopeEvent | ResolveEvent | DrawEvent | DefuseEvent | InsertEvent | ExplodeEvent | TopCardsEvent | ShuffleEvent | ReverseEvent | TakeEvent | MissEvent | OpenCardEvent | SecretCardEvent | BuryEvent | DiscardEvent | MarkEvent | StatusEvent | ReviveEvent | BlindEvent | PlainEvent;

export interface TurnEvent {
  type: "turn";
  seat: number;
  turns: number;
  attacked: boolean;
}

export interface PlayEvent {
  type: "play";
  seat: number;
  cards: CardId[];
  target: number | null;
  want: CardId | null;
  copies?: CardId;
}

export interface NopeEvent {
  type: "nope";
  seat: number;
  nopes: number;
}

export interface ResolveEvent {
  type: "resolve";
  seat: number;
  cards: CardId[];
  stands: boolean;
}

export interface DrawEvent {
  type: "draw";
  seat: number;
  bottom: boolean;
  second?: boolean;
  target?: number;
  card?: CardId;
  held?: boolean;
}

export interface DefuseEvent {
  type: "defuse";
  seat: number;
  card?: CardId;
}

export interface InsertEvent {
  type: "insert";
  seat: number;
  card: CardId;
  position?: number;
}

export interface ExplodeEvent {
  type: "explode";
  seat: number;
  card: CardId | null;
  hand: CardId[];
  lies?: boolean;
}

export interface TopCardsEvent {
  type: "peek" | "alter";
  seat: number;
  count: number;
  cards?: CardId[];
}

export interface ShuffleEvent {
  type: "shuffle";
  seat: number;
  count?: number;
}

export interface ReverseEvent {
  type: "reverse";
  seat: number;
  direction: number;
}

export interface TakeEvent {
  type: "take";
  seat: number;
  target: number;
  how: string;
  stash?: boolean;
  card?: CardId;
}

export interface MissEvent {
  type: "miss";
  seat: number;
  target: number;
  want: CardId | null;
}

export interface OpenCardEvent {
  type: "recover" | "lay" | "expose";
  seat: number;
  card: CardId;
}

export interface SecretCardEvent {
  type: "lift" | "cover";
  seat: number;
  card?: CardId;
}

export interface BuryEvent {
  type: "bury";
  seat: number;
  card?: CardId;
  position?: number;
}

export interface DiscardEvent {
  type: "discard";
  seat: number;
  card: CardId;
  front: boolean;
}

export interface MarkEvent {
  type: "mark";
  seat: number;
  target: number;
  card: CardId;
}

export interface StatusEvent {
  type: "status";
  seat: number;
  target: number;
  status: Status;
}

export type Status = "blind" | "claimed" | "crowned" | "foreseeing";

export interface ReviveEvent {
  type: "revive";
  seat: number;
  target: number;
  card: CardId | null;
}

export interface BlindEvent {
  type: "blind";
  seat: number;
  target: number;
}

export interface PlainEvent {
  type: "swap" | "win";
  seat: number;
  forfeit?: boolean;
}

export interface View {
  seat: number | null;
  rules: Rules;
  phase: Phase;
  turn: number | null;
  turns_left: number;
  attacked: boolean;
  direction: number;
  alive: number[];
  winner: number | null;
  hand: CardId[];
  hand_sizes: number[];
  deck_size: number;
  discard: CardId[];
  known: Record<string, CardId>;
  risk: number;
  pending: Pending | null;
  drawn: CardId | null;
  legal: Move[];
  events: GameEvent[];
  latest: number | null;
  question: Question | null;
  agenda: Step[];
  lasting: Lasting[];
  stash_size: number;
  copyable: CardId | null;
  face_up: boolean;
  any_of: AnyOf | null;
}

export interface Rules {
  edition: Edition;
  deal: number;
  attacks_stack: boolean;
  any_pairs: boolean;
  triples: boolean;
  five_different: boolean;
  expansions: Expansion[];
  cards: Partial<Record<CardId, number>>;
}

export type Phase = "turn" | "nope" | "give" | "insert" | "alter" | "dig" | "revive" | "chance" | "over";

export interface Pending {
  seat: number;
  cards: CardId[];
  target: number | null;
  want: CardId | null;
  copies?: CardId;
  nopes: number;
}

export interface Question {
  seat: number;
  kind: QuestionKind;
  card: CardId | null;
  to: number | null;
}

export type QuestionKind = "card" | "position" | "order" | "yes_no" | "seat" | "chance";

export interface Step {
  kind: StepKind;
  seat: number;
  card: CardId | null;
  other: number | null;
  subject: number | CardId | null;
}

export type StepKind = "card" | "position" | "order" | "yes_no" | "seat" | "shuffle" | "blind" | "end_turn" | "finish";

export interface Lasting {
  seat: number;
  kind: "marked" | "front" | Status;
  card?: CardId;
  by?: number;
}

export interface AnyOf {
  size: number;
  cards: CardId[];
  wants: Partial<Record<CardId, CardId[]>>;
}
