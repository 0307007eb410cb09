const lines = require("node:readline").createInterface({ input: process.stdin });

lines.on("line", (line) => {
  const { legal, risk } = JSON.parse(line);
  const dodge = legal.find((move) => ["skip", "attack"].includes(String(move.cards)));
  const quiet = legal.find((move) => ["draw", "pass"].includes(move.do));
  const gift = legal.find((move) => move.do === "give" && move.card !== "defuse");
  const move = (risk > 0.2 && dodge) || quiet || gift || legal[0];
  console.log(JSON.stringify(move));
});
