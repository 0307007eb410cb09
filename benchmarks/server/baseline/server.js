// The baseline: the classic game for four on boardgame.io, in memory, with a view for each player.
// It trusts its moves, and keeps no events, `known` or odds, so it does less for a move than Gatitos does.
const { Server, Origins } = require("boardgame.io/server");
const { ActivePlayers } = require("boardgame.io/core");

const SEATS = [0, 1, 2, 3];
const CATS = ["tabby", "calico", "siamese", "tuxedo", "sphynx"];
const FOURS = ["attack", "skip", "favor", "shuffle", ...CATS];
const many = (card, count) => Array(count).fill(card);

function setup({ random }) {
  const cards = random.Shuffle([...many("nope", 5), ...many("future", 5), ...FOURS.flatMap((c) => many(c, 4))]);
  const hands = SEATS.map(() => ["defuse", ...cards.splice(0, 4)]);
  const deck = random.Shuffle([...cards, ...many("kitten", 3), ...many("defuse", 2)]);
  return { hands, deck, discard: [], alive: SEATS, phase: "turn", turn: 0, owed: 1, pending: null, peek: null };
}

const next = (G) => G.alive.find((seat) => seat > G.turn) ?? G.alive[0];
const remove = (hand, card) => hand.splice(hand.indexOf(card), 1)[0];
const spend = (G, seat, card) => G.discard.push(remove(G.hands[seat], card));
const mayAnswer = (G, seat) =>
  seat !== G.pending.latest && G.hands[seat].length > 0 && !G.pending.passed.includes(seat);

function endTurn(G) {
  Object.assign(G, G.owed > 1 ? { owed: G.owed - 1 } : { turn: next(G), owed: 1 }, { phase: "turn", peek: null });
}

function draw(G) {
  const card = G.deck.shift();
  const hand = G.hands[G.turn];
  if (card !== "kitten") {
    hand.push(card);
    endTurn(G);
  } else if (hand.includes("defuse")) {
    spend(G, G.turn, "defuse");
    G.phase = "insert";
  } else {
    G.discard.push(...hand.splice(0), card);
    G.alive = G.alive.filter((seat) => seat !== G.turn);
    G.owed = 1;
    endTurn(G);
    if (G.alive.length === 1) G.phase = "over";
  }
}

function resolve(G, random) {
  const { cards, target, nopes } = G.pending;
  Object.assign(G, { phase: "turn", pending: null });
  if (nopes % 2) return;
  if (cards[0] === "attack") Object.assign(G, { turn: next(G), owed: 2, peek: null });
  else if (cards[0] === "skip") endTurn(G);
  else if (cards[0] === "future") G.peek = G.deck.slice(0, 3);
  else if (cards[0] === "shuffle") G.deck = random.Shuffle(G.deck);
  else if (G.hands[target].length === 0) return;
  else if (cards[0] === "favor") Object.assign(G, { phase: "give", pending: { cards, target } });
  else G.hands[G.turn].push(...G.hands[target].splice(random.Die(G.hands[target].length) - 1, 1));
}

function act({ G, playerID, random }, move) {
  const seat = Number(playerID);
  if (move.do === "draw") {
    draw(G);
  } else if (move.do === "insert") {
    G.deck.splice(move.position, 0, "kitten");
    endTurn(G);
  } else if (move.do === "give") {
    G.hands[G.turn].push(remove(G.hands[seat], move.card));
    Object.assign(G, { phase: "turn", pending: null });
  } else if (move.do === "pass") {
    G.pending.passed.push(seat);
  } else {
    for (const card of move.cards ?? ["nope"]) spend(G, seat, card);
    const play = move.cards ? { cards: move.cards, target: move.target ?? null, nopes: -1 } : G.pending;
    Object.assign(G, { phase: "nope", pending: { ...play, nopes: play.nopes + 1, latest: seat, passed: [] } });
  }
  if (G.phase === "nope" && !SEATS.some((other) => mayAnswer(G, other))) resolve(G, random);
}

function legal(G, seat) {
  const hand = G.hands[seat];
  const kinds = [...new Set(hand)];
  if (G.phase === "nope") {
    return mayAnswer(G, seat) ? [{ do: "pass" }, ...(hand.includes("nope") ? [{ do: "nope" }] : [])] : [];
  }
  if (G.phase === "give") return seat === G.pending.target ? kinds.map((card) => ({ do: "give", card })) : [];
  if (G.phase === "over" || seat !== G.turn) return [];
  if (G.phase === "insert") return [...G.deck, null].map((_, position) => ({ do: "insert", position }));
  const targets = SEATS.filter((other) => other !== seat && G.hands[other].length > 0);
  const aimed = (cards) => targets.map((target) => ({ do: "play", cards, target }));
  const plays = kinds.flatMap((card) => {
    if (CATS.includes(card)) return hand.indexOf(card) < hand.lastIndexOf(card) ? aimed([card, card]) : [];
    if (card === "favor") return aimed([card]);
    return FOURS.includes(card) || card === "future" ? [{ do: "play", cards: [card] }] : [];
  });
  return [{ do: "draw" }, ...plays];
}

function playerView({ G, playerID }) {
  const seat = Number(playerID);
  return {
    phase: G.phase,
    turn: G.turn,
    turns_left: G.owed,
    alive: G.alive,
    hand: G.hands[seat],
    hand_sizes: G.hands.map((hand) => hand.length),
    deck_size: G.deck.length,
    discard: G.discard,
    peek: seat === G.turn ? G.peek : null,
    pending: G.pending && { cards: G.pending.cards, target: G.pending.target, nopes: G.pending.nopes },
    legal: legal(G, seat),
  };
}

const game = {
  name: "kittens",
  setup,
  playerView,
  moves: { act },
  turn: { activePlayers: ActivePlayers.ALL },
  disableUndo: true,
};

Server({ games: [game], origins: [Origins.LOCALHOST] })
  .run({ host: "127.0.0.1", port: Number(process.argv[2]) })
  .then(() => console.log("ready"));
