const lines = require("node:readline").createInterface({ input: process.stdin });

lines.on("line", (line) => {
  const { legal, risk } = JSON.parse(line);
  const dodge = legal.find((move) => ["skip", "attack"].includes(String(move.cards)));
  const rob = legal.find((move) => "target" in move);
  const gift = legal.find((move) => move.do === "give" && move.card !== "defuse");
  const move = (risk > 0.2 && dodge) || rob || gift || legal[0];
  console.log(JSON.stringify(move));
});
