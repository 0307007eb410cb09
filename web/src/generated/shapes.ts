// Written by scripts/generate_types.py. Do not edit.

export type Ability = "invite" | "meet_strangers" | "hold_tournaments" | "open_tunnel";

export interface AddedEntropy {
  entropy: string;
}

export interface AimedMove {
  seat: number;
  do: "revive" | "blind";
  target: number;
}

export interface AlterMove {
  seat: number;
  do: "alter";
  cards: CardId[];
}

export interface AnyOf {
  size: number;
  cards: CardId[];
  wants: Partial<Record<CardId, CardId[]>>;
}

export interface AskedMove {
  do: "draw" | "play" | "nope" | "pass" | "give" | "insert" | "alter" | "dig" | "revive" | "blind" | "resolve";
  seat?: number;
  cards?: CardId[];
  target?: number;
  want?: CardId;
  card?: CardId;
  position?: number;
  keep?: boolean;
  stolen?: CardId;
  deck?: CardId[];
}

export interface Award {
  kind: "luckiest" | "most_nopes" | "best_trap";
  seat: number;
  value: number;
}

export interface BlindEvent {
  type: "blind";
  seat: number;
  target: number;
}

export type BotLevel = "random" | "easy" | "normal" | "hard";

export interface BuryEvent {
  type: "bury";
  seat: number;
  card?: CardId;
  position?: number;
}

export type CardCounts = Partial<Record<CardId, number>>;

export type CardId = "defuse" | "streaking" | "zombie" | "nope" | "attack" | "targeted" | "atomic" | "personal" | "horde" | "skip" | "reverse" | "bottom" | "super_skip" | "bury" | "dig" | "future" | "alter" | "future5" | "alter5" | "alter_now" | "share" | "clairvoyance" | "shuffle" | "swap" | "garbage" | "potluck" | "grave" | "shuffle_now" | "favor" | "claim" | "feed" | "mark" | "curse" | "barking" | "tower" | "clone" | "feral" | "tabby" | "calico" | "siamese" | "tuxedo" | "sphynx" | "kitten" | "imploding" | "imploding_up";

export interface Cause {
  code: string;
  args: Record<string, unknown>;
}

export interface ChancePoint {
  step: number;
  shares: number[];
  alive: number[];
}

export type ClientFrame = MoveFrame | Hello | ReactFrame | SayFrame | Ping;

export interface Countdown {
  kind: "nope" | "turn" | "idle";
  seconds: number;
  left: number;
  starts_in?: number;
}

export interface DeckQuestion {
  rules?: SomeRules;
}

export interface DeckReport {
  recipe: Recipe;
  fault: Cause | null;
  mended: Recipe | null;
}

export interface DeckTrial {
  games: number;
  starter_wins: number;
  turns: number;
  seconds: number;
}

export interface DefuseEvent {
  type: "defuse";
  seat: number;
  card?: CardId;
}

export interface DiscardEvent {
  type: "discard";
  seat: number;
  card: CardId;
  front: boolean;
}

export interface Disproof {
  code: string;
  args: Record<string, unknown>;
  move: number | null;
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

export type Edition = "classic" | "modern" | "party";

export interface Entered {
  id: number;
  token?: string;
}

export interface ErrorFrame {
  type: "error";
  error: Refusal;
}

export type Expansion = "imploding" | "streaking" | "barking" | "zombie";

export interface ExplodeEvent {
  type: "explode";
  seat: number;
  card: CardId | null;
  hand: CardId[];
  lies?: boolean;
}

export interface FinishedGame {
  id: string;
  link: string;
  record: GameRecord;
  expires: number | null;
  seats: GameSeat[] | null;
}

export type GameEvent = TurnEvent | PlayEvent | NopeEvent | ResolveEvent | DrawEvent | DefuseEvent | InsertEvent | ExplodeEvent | TopCardsEvent | ShuffleEvent | ReverseEvent | TakeEvent | MissEvent | OpenCardEvent | SecretCardEvent | BuryEvent | DiscardEvent | MarkEvent | StatusEvent | ReviveEvent | BlindEvent | PlainEvent;

export interface GameId {
  id: string;
}

export interface GameRecord {
  format: number;
  rules: SomeRules;
  players: string[];
  start: Start;
  moves: RecordedMove[];
}

export interface GameSeat {
  bot: BotLevel | null;
  avatar: number;
  rival?: string;
  won?: boolean;
  left?: boolean;
  abandoned?: boolean;
}

export interface GiveMove {
  seat: number;
  do: "give";
  card: CardId;
}

export interface Guess {
  next?: number | null;
  winner?: number | null;
}

export type GuessKind = "next" | "winner";

export interface Guesses {
  next: number | null;
  winner: number | null;
}

export interface Hello {
  type: "hello";
  token?: string | null;
  public?: boolean;
}

export interface Hold {
  seconds: number;
  hidden?: boolean;
}

export interface InsertEvent {
  type: "insert";
  seat: number;
  card: CardId;
  position?: number;
}

export interface InsertMove {
  seat: number;
  do: "insert";
  position: number;
}

export interface Invitation {
  link: string;
  qr: QrDrawing;
  addresses: string[];
}

export interface Ladder {
  rungs: LadderRung[];
}

export interface LadderRung {
  id: string;
  rivals: string[];
  goal: string;
  rules: Rules;
  new_cards: CardId[];
}

export interface Lasting {
  seat: number;
  kind: "marked" | "front" | "blind" | "claimed" | "crowned" | "foreseeing";
  card?: CardId;
  by?: number;
}

export interface MarkEvent {
  type: "mark";
  seat: number;
  target: number;
  card: CardId;
}

export interface MissEvent {
  type: "miss";
  seat: number;
  target: number;
  want: CardId | null;
}

export interface Mistake {
  step: number;
  seat: number;
  played: Move;
  better: Move;
  chance: number;
  best: number;
  error: number;
  why: Reason;
}

export type ModeName = "friends" | "quick" | "tournament" | "practice" | "ladder" | "puzzle";

export interface Moment {
  start: number;
  end: number;
  events: GameEvent[];
  seat: number;
  before: number;
  after: number;
  cause: "luck" | "choice" | "mistake";
  forced: boolean;
  reason: Verdict;
}

export type Move = PlainMove | PlayMove | GiveMove | InsertMove | AlterMove | YesNoMove | AimedMove;

export interface MoveFrame {
  type: "move";
  seq: number;
  move: AskedMove;
}

export interface MoveRequest {
  seq: number;
  move: AskedMove;
}

export interface NewPractice {
  nope_seconds?: number | null;
  turn_seconds?: number | null;
  bot_seconds?: number | null;
  grace_seconds?: number | null;
  locked?: boolean;
  paused?: boolean;
  first_to?: number | null;
  listed?: boolean;
  chat?: boolean;
  name: string;
  avatar?: number | null;
  record: GameRecord;
  seat: number;
  bot?: BotLevel;
  script?: AskedMove[];
  lesson?: boolean;
}

export interface NewSeat {
  seat: number | null;
  token?: string;
}

export interface NewSolo {
  nope_seconds?: number | null;
  turn_seconds?: number | null;
  bot_seconds?: number | null;
  grace_seconds?: number | null;
  locked?: boolean;
  paused?: boolean;
  first_to?: number | null;
  listed?: boolean;
  chat?: boolean;
  name: string;
  avatar?: number | null;
  rung?: string | null;
  day?: string | null;
}

export interface NewTable {
  nope_seconds?: number | null;
  turn_seconds?: number | null;
  bot_seconds?: number | null;
  grace_seconds?: number | null;
  locked?: boolean;
  paused?: boolean;
  first_to?: number | null;
  listed?: boolean;
  chat?: boolean;
  rules?: SomeRules;
  name: string;
  avatar?: number | null;
}

export interface NewTournament {
  nope_seconds?: number | null;
  turn_seconds?: number | null;
  bot_seconds?: number | null;
  grace_seconds?: number | null;
  name?: string | null;
  avatar?: number | null;
  rules?: SomeRules;
  rounds?: number | null;
  table_size?: number | null;
  round_seconds?: number | null;
  break_seconds?: number | null;
}

export interface NoProof {
  error: Disproof;
}

export interface NopeEvent {
  type: "nope";
  seat: number;
  nopes: number;
}

export interface OpenCardEvent {
  type: "recover" | "lay" | "expose";
  seat: number;
  card: CardId;
}

export interface OpenTable {
  code: string;
  host: string | null;
  players: number;
  min_players: number;
  max_players: number;
  recipe: string | null;
  edition: Edition;
  expansions: Expansion[];
  first_to: number | null;
}

export interface OpenTables {
  tables: OpenTable[];
  listing: boolean;
  quick_match: boolean;
  strangers: boolean;
}

export interface Organising {
  code: string;
  token: string;
}

export interface Origin {
  link: string;
}

export interface Pending {
  seat: number;
  cards: CardId[];
  target: number | null;
  want: CardId | null;
  copies?: CardId;
  nopes: number;
}

export type Phase = "turn" | "nope" | "give" | "insert" | "alter" | "dig" | "revive" | "chance" | "over";

export type Phrase = "hello" | "good_luck" | "on_top" | "trust_me" | "dont_draw" | "not_me" | "thanks" | "sorry" | "revenge" | "hurry" | "well_played" | "again" | "wait";

export interface Ping {
  type: "ping";
}

export interface PlainEvent {
  type: "swap" | "win";
  seat: number;
  forfeit?: boolean;
}

export interface PlainMove {
  seat: number;
  do: "draw" | "nope" | "pass";
}

export interface PlayEvent {
  type: "play";
  seat: number;
  cards: CardId[];
  target: number | null;
  want: CardId | null;
  copies?: CardId;
}

export interface PlayMove {
  seat: number;
  do: "play";
  cards: CardId[];
  target?: number;
  want?: CardId;
}

export interface Pong {
  type: "pong";
}

export interface Profile {
  name: string;
  avatar?: number | null;
}

export interface Proof {
  commitment: string;
  secret: string;
  entropy: string[];
  shuffles: number;
  steals: number;
}

export interface PublicLink {
  link: string | null;
}

export interface QrDrawing {
  size: number;
  path: string;
}

export interface Question {
  seat: number;
  kind: QuestionKind;
  card: CardId | null;
  to: number | null;
}

export type QuestionKind = "card" | "position" | "order" | "yes_no" | "seat" | "chance";

export interface ReactFrame {
  type: "react";
  reaction: Reaction;
}

export type Reaction = "laugh" | "shock" | "cry" | "angry" | "clap" | "smug";

export interface ReactionFrame {
  type: "reaction";
  seat: number;
  reaction: Reaction;
}

export interface ReactionRequest {
  reaction: Reaction;
}

export interface Reason {
  code: string;
  args: Record<string, number | string>;
}

export interface Recipe {
  name?: string;
  players: number[];
  deal: number | number[];
  cards: Partial<Record<CardId, number | number[]>>;
}

export type RecipeId = "two" | "undead" | "lightning" | "brawl" | "nopes" | "attacks" | "void" | "danger" | "watchers" | "daring" | "power" | "sharing" | "thieves" | "purge" | "bluffs" | "hoarders";

export interface RecordedMove {
  do: "draw" | "play" | "nope" | "pass" | "give" | "insert" | "alter" | "dig" | "revive" | "blind" | "resolve";
  seat?: number;
  cards?: CardId[];
  target?: number;
  want?: CardId;
  card?: CardId;
  position?: number;
  keep?: boolean;
  stolen?: CardId;
  deck?: CardId[];
}

export interface Refusal {
  code: string;
  args: Record<string, unknown>;
  message: string;
  move?: number;
}

export interface RefusalAnswer {
  error: Refusal;
}

export interface Removal {
  name?: string | null;
}

export interface Replay {
  players: string[];
  rules: Rules;
  steps: (Record<string, unknown>)[];
  events: ReplayEvent[];
  story: StoryScene[];
  fairness: Proof | NoProof;
}

export type ReplayEvent = GameEvent & Secrecy;

export interface ResolveEvent {
  type: "resolve";
  seat: number;
  cards: CardId[];
  stands: boolean;
}

export interface ReverseEvent {
  type: "reverse";
  seat: number;
  direction: number;
}

export interface Review {
  method: number;
  players: string[];
  winner: number | null;
  forfeits: number[];
  playouts: number;
  rough: boolean;
  chances: ChancePoint[];
  swings: Moment[];
  explosions: Moment[];
  mistakes: Mistake[];
  seats: Scorecard[];
}

export interface ReviewProgress {
  progress: number;
}

export interface ReviveEvent {
  type: "revive";
  seat: number;
  target: number;
  card: CardId | null;
}

export interface RuleSet {
  rules: Rules;
  house_rules: SomeRules;
  deck: CardCounts;
  deck_for: number;
  deal: number;
  recipe_id: string | null;
  min_players: number;
  max_players: number;
}

export interface Rules {
  edition: Edition;
  deal: number | null;
  attacks_stack: boolean;
  any_pairs: boolean;
  triples: boolean;
  five_different: boolean;
  expansions: Expansion[];
  cards: Partial<Record<CardId, number>>;
  recipe?: Recipe;
  extra_defuses?: number[];
}

export interface RulesQuestion {
  rules?: SomeRules;
  players?: number | null;
}

export interface RungResult {
  id: string;
  goal: string;
  won: boolean;
  met: boolean;
}

export interface SayFrame {
  type: "say";
  phrase?: Phrase | null;
  to?: number | null;
  text?: string | null;
}

export interface Saying {
  phrase?: Phrase | null;
  to?: number | null;
  text?: string | null;
}

export interface Scorecard {
  luck: number;
  choices: number;
}

export interface SeatChanges {
  name?: string | null;
  extra_defuses?: number | null;
  more_time?: boolean | null;
  hints?: boolean | null;
}

export interface SeatRequest {
  name?: string | null;
  avatar?: number | null;
  wait?: boolean;
  shares?: boolean;
  pin?: string | null;
  bot?: BotLevel | null;
  rival?: string | null;
}

export interface Seating {
  code: string;
  seat: number | null;
  token: string;
}

export interface Secrecy {
  secret?: Record<string, unknown>;
  witnesses?: number[];
}

export interface SecretCardEvent {
  type: "lift" | "cover";
  seat: number;
  card?: CardId;
}

export type ServerFrame = TableFrame | ViewFrame | ReactionFrame | TalkFrame | ErrorFrame | Pong;

export interface ShuffleEvent {
  type: "shuffle";
  seat: number;
  count?: number;
}

export interface SittingPlayer {
  id: number;
  name: string;
  avatar: number;
  out: boolean;
  left: boolean;
  place: number | null;
  points: number | null;
}

export interface SittingView {
  number: number;
  code: string | null;
  over: boolean;
  game: string | null;
  bots: number;
  players: SittingPlayer[];
}

export interface SomeRules {
  edition?: Edition;
  deal?: number | null;
  attacks_stack?: boolean;
  any_pairs?: boolean;
  triples?: boolean;
  five_different?: boolean;
  expansions?: Expansion[];
  cards?: Partial<Record<CardId, number>>;
  recipe?: Recipe | RecipeId | null;
  extra_defuses?: number[];
}

export interface StandingLine {
  id: number;
  name: string;
  avatar: number;
  rank: number;
  points: number;
  wins: number;
  places: (number | null)[];
  state: "in" | "out" | "resting" | "left";
}

export interface Start {
  hands: CardId[][];
  deck: CardId[];
  turn: number;
  discard?: CardId[];
  stash?: CardId[];
}

export interface StatusEvent {
  type: "status";
  seat: number;
  target: number;
  status: "blind" | "claimed" | "crowned" | "foreseeing";
}

export interface Step {
  kind: "card" | "position" | "order" | "yes_no" | "seat" | "shuffle" | "blind" | "end_turn" | "finish";
  seat: number;
  card: CardId | null;
  other: number | null;
  subject: number | CardId | null;
}

export interface StoryScene {
  kind: "explode" | "defuse";
  seat: number;
  card: CardId | null;
  by: number | null;
}

export interface TableChanges {
  nope_seconds?: number | null;
  turn_seconds?: number | null;
  bot_seconds?: number | null;
  grace_seconds?: number | null;
  locked?: boolean;
  paused?: boolean;
  first_to?: number | null;
  listed?: boolean;
  chat?: boolean;
  rules?: SomeRules;
}

export interface TableFrame {
  type: "table";
  table: TableView;
}

export interface TablePlayer {
  id: number;
  name: string;
  bot: BotLevel | null;
  rival: string | null;
  avatar: number;
  wins: number;
  places: number[];
  rank: number;
  guessed: number;
  ready: boolean;
  away: boolean;
  stand_in: boolean;
  left: boolean;
  gave_up: boolean;
  extra_defuses: number;
  more_time: boolean;
  hints: boolean;
  shares_device: boolean;
  abandoned: boolean;
  won?: boolean;
}

export interface TableView {
  rules: Rules;
  house_rules: SomeRules;
  deck: CardCounts;
  deck_for: number;
  deal: number;
  recipe_id: string | null;
  min_players: number;
  max_players: number;
  code: string;
  mode: ModeName;
  kind: "quick" | "tournament" | null;
  tournament: string | null;
  status: "lobby" | "playing" | "over";
  seq: number;
  you: number | null;
  host: number | null;
  host_name: string | null;
  hosting: boolean;
  players: TablePlayer[];
  queue: string[];
  queued: boolean;
  queue_place: number | null;
  queue_seats: number;
  no_deal: Cause | null;
  nope_seconds: number | null;
  window_seconds: number | null;
  turn_seconds: number | null;
  bot_seconds: number;
  grace_seconds: number;
  locked: boolean;
  paused: boolean;
  first_to: number | null;
  listed: boolean;
  chat: boolean;
  free_text: boolean;
  champion: number | null;
  awards: Award[];
  starts_in: number | null;
  guesses: Guesses;
  may_guess: GuessKind[];
  game: string | null;
  commitment: string | null;
  next_commitment: string;
  rung: RungResult | null;
  puzzle: string | null;
  clock: Countdown | null;
  pace: number;
  suspense: number[];
  story: StoryScene[];
  hints: boolean;
  view: View | null;
}

export interface TakeEvent {
  type: "take";
  seat: number;
  target: number;
  how: string;
  stash?: boolean;
  card?: CardId;
}

export interface TalkFrame {
  type: "talk";
  seat: number;
  player: number;
  phrase: Phrase | null;
  to: number | null;
  text: string | null;
}

export interface TimelyHint {
  move: Move;
  reason: Reason;
  seq: number;
}

export interface TimelyPuzzleStanding {
  hands: CardId[][];
  deck: CardId[];
  winning: boolean;
  line: GameEvent[];
  seq: number;
}

export interface TopCardsEvent {
  type: "peek" | "alter";
  seat: number;
  count: number;
  cards?: CardId[];
}

export interface TournamentView {
  code: string;
  status: "gathering" | "playing" | "break" | "over";
  rounds: number | null;
  table_size: number;
  round_seconds: number;
  break_seconds: number;
  rules: Rules;
  turn_seconds: number | null;
  entrants: number;
  standing_count: number;
  round: number;
  advancing: number | null;
  haste: number;
  table_count: number;
  tables_playing: number;
  champion: number | null;
  starts_in: number | null;
  takes_entries: boolean;
  you: number | null;
  gone: "left" | "removed" | null;
  your_table: string | null;
  organising: boolean;
  may_start: boolean;
  standings: StandingLine[];
  tables: SittingView[];
}

export interface TransferPin {
  pin: string;
  seconds: number;
}

export interface TrialRequest {
  rules?: SomeRules;
  players: number;
  seed?: number;
}

export interface TurnEvent {
  type: "turn";
  seat: number;
  turns: number;
  attacked: boolean;
}

export interface Verdict {
  code: string;
  args: VerdictFacts | Mistake;
}

export interface VerdictFacts {
  seat: number;
  placer?: number;
  risk?: number;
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
  face_up_count: number;
  any_of: AnyOf | null;
  victim: number | null;
  drawers: number[] | null;
}

export interface ViewFrame {
  type: "view";
  seq: number;
  clock: Countdown | null;
  suspense: number[];
  first_event: number;
  view: View;
}

export interface YesNoMove {
  seat: number;
  do: "dig";
  keep: boolean;
}

export interface Routes {
  "POST /tables/{code}/moves": { body: MoveRequest; answer: TableView };
  "GET /tables/{code}/ws": { body: undefined; answer: undefined };
  "POST /tables/{code}/hurry": { body: undefined; answer: TableView };
  "POST /tables/{code}/hold": { body: Hold; answer: TableView };
  "POST /tables/{code}/return": { body: undefined; answer: TableView };
  "POST /tables/{code}/entropy": { body: AddedEntropy; answer: TableView };
  "GET /tables/{code}/hint": { body: undefined; answer: TimelyHint };
  "POST /tables": { body: NewTable; answer: Seating };
  "GET /tables/{code}": { body: undefined; answer: TableView };
  "PATCH /tables/{code}": { body: TableChanges; answer: TableView };
  "POST /tables/{code}/start": { body: undefined; answer: TableView };
  "POST /tables/{code}/lobby": { body: undefined; answer: TableView };
  "GET /tables/{code}/invite": { body: undefined; answer: Invitation };
  "POST /rules": { body: RulesQuestion; answer: RuleSet };
  "POST /decks": { body: DeckQuestion; answer: DeckReport };
  "POST /decks/trial": { body: TrialRequest; answer: DeckTrial };
  "GET /origin": { body: undefined; answer: Origin };
  "POST /tables/{code}/seats": { body: SeatRequest; answer: NewSeat };
  "PATCH /tables/{code}/seats/{seat}": { body: SeatChanges; answer: TableView };
  "DELETE /tables/{code}/seats/{seat}": { body: Removal; answer: TableView };
  "DELETE /tables/{code}/queue": { body: undefined; answer: undefined };
  "DELETE /tables/{code}/queue/{place}": { body: Removal; answer: TableView };
  "POST /tables/{code}/transfer": { body: undefined; answer: TransferPin };
  "POST /tables/{code}/reactions": { body: ReactionRequest; answer: undefined };
  "POST /tables/{code}/talk": { body: Saying; answer: undefined };
  "POST /tables/{code}/guess": { body: Guess; answer: TableView };
  "POST /tables/{code}/name": { body: Profile; answer: TableView };
  "POST /tables/{code}/next": { body: undefined; answer: TableView };
  "DELETE /tables/{code}/next": { body: undefined; answer: TableView };
  "GET /tables/{code}/record": { body: undefined; answer: GameRecord };
  "POST /games": { body: GameRecord; answer: GameId };
  "GET /games/{id}": { body: undefined; answer: FinishedGame };
  "GET /games/{id}/replay": { body: undefined; answer: Replay };
  "GET /games/{id}/review": { body: undefined; answer: Review | ReviewProgress };
  "POST /practice": { body: NewPractice; answer: Seating };
  "GET /ladder": { body: undefined; answer: Ladder };
  "POST /solo": { body: NewSolo; answer: Seating };
  "GET /tables/{code}/puzzle": { body: undefined; answer: TimelyPuzzleStanding };
  "GET /open": { body: undefined; answer: OpenTables };
  "POST /match": { body: Profile; answer: Seating };
  "POST /tournaments": { body: NewTournament; answer: Organising };
  "GET /tournaments/{code}": { body: undefined; answer: TournamentView };
  "GET /tournaments/{code}/invite": { body: undefined; answer: Invitation };
  "GET /tournaments/{code}/results.xlsx": { body: undefined; answer: undefined };
  "GET /tournaments/{code}/results.csv": { body: undefined; answer: undefined };
  "POST /tournaments/{code}/entrants": { body: Profile; answer: Entered };
  "DELETE /tournaments/{code}/entrants/{entrant}": { body: undefined; answer: TournamentView };
  "POST /tournaments/{code}/return": { body: undefined; answer: TournamentView };
  "POST /tournaments/{code}/start": { body: undefined; answer: TournamentView };
  "POST /tournaments/{code}/hurry": { body: undefined; answer: TournamentView };
  "GET /tunnel": { body: undefined; answer: PublicLink };
  "POST /tunnel": { body: undefined; answer: PublicLink };
  "DELETE /tunnel": { body: undefined; answer: PublicLink };
  "GET /openapi.json": { body: undefined; answer: Record<string, unknown> };
}
