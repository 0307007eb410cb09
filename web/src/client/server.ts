import { signal } from "@preact/signals";
import type { Contact, Readiness, Transport } from "./transport";

/** The tables of the server that gave this page. */
export function serverTransport(): Transport {
  return {
    can: () => true,
    words: { waiting: "net.connecting", refusals: "error" },
    dropsSockets: true,
    contact: signal<Contact>("good"),
    readiness: signal<Readiness>({ state: "ready" }),
    saving: signal(null),

    async request({ method, route, token, language, body }) {
      const headers = new Headers({ "Accept-Language": language });
      if (token) headers.set("Authorization", `Bearer ${token}`);
      if (typeof body === "string") headers.set("Content-Type", "application/json");
      const response = await fetch(`/api${route}`, { method, headers, body });
      return { status: response.status, body: await response.text() };
    },

    open(code, events) {
      const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${code}/ws`);
      socket.onopen = events.onOpen;
      socket.onmessage = (message) => events.onFrame(message.data);
      socket.onclose = (closing) => events.onClose(closing.code);
      return {
        send(text) {
          if (socket.readyState === WebSocket.OPEN) socket.send(text);
        },
        close() {
          socket.onopen = socket.onmessage = socket.onclose = null;
          socket.close();
        },
      };
    },

    async answers(withinMs) {
      const answer = await fetch("/healthz", { signal: AbortSignal.timeout(withinMs) }).catch(() => null);
      return answer !== null && answer.status < 500;
    },

    wake: () => {},
    stopWaiting: () => {},
    retry: () => location.reload(),
  };
}
