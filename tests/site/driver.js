// A page with no screens: it starts the site's worker and plays through it.
async function startWorker(script, touchPoints) {
  const { runtime } = await (await fetch("site.json")).json();
  const worker = new Worker(script, { type: "module" });
  const answers = new Map();
  window.heard = [];
  window.ask = (method, route, token, body) =>
    new Promise((resolve) => {
      const id = answers.size;
      answers.set(id, resolve);
      const sent = body instanceof ArrayBuffer ? body : JSON.stringify(body);
      worker.postMessage({ kind: "request", id, method, route, token, language: "en", body: sent });
    });
  const scope = new URL(".", location.href).pathname;
  worker.postMessage({ kind: "start", runtime: new URL(runtime, location.href).href, scope, touchPoints });
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => {
      heard.push(data);
      if (data.kind === "answer") answers.get(data.id)([data.status, JSON.parse(data.body || "null")]);
      if (data.kind === "ready" || data.kind === "failed") resolve(data);
    };
  });
}

async function deal(bots) {
  const settings = { name: "Ana", bot_seconds: 0, nope_seconds: null };
  const [, { code, token }] = await ask("POST", "/tables", undefined, settings);
  const route = `/tables/${code}`;
  for (const bot of bots) await ask("POST", `${route}/seats`, token, { bot });
  await ask("POST", `${route}/start`, token);
  return { route, token };
}

async function finish({ route, token }) {
  for (;;) {
    const [, { status, seq, game, view }] = await ask("GET", route, token);
    if (status === "over") return (await ask("GET", `/games/${game}`))[1];
    const move = view.legal.find((move) => ["draw", "pass"].includes(move.do)) ?? view.legal[0];
    if (move) await ask("POST", `${route}/moves`, token, { seq, move });
    else await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
