/** What a guest may say, and the part of the host's API that it reaches: one table, and that table's games. */
import * as v from "valibot";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const id = v.pipe(v.string(), v.regex(/^[\da-f]{16}$/));
const text = (most: number) => v.pipe(v.string(), v.maxLength(most));

export const MOST_ITEMS = 16;

export const knock = v.object({ id, inbox: id, replaces: v.optional(id), version: text(64) });

const call = v.variant("kind", [
  v.object({
    kind: v.literal("request"),
    id: count,
    method: text(10),
    route: text(300),
    token: v.optional(text(200)),
    language: text(100),
    body: v.optional(v.string()),
  }),
  v.object({ kind: v.literal("open"), socket: count, code: text(20) }),
  v.object({ kind: v.literal("send"), socket: count, text: text(4096) }),
  v.object({ kind: v.literal("close"), socket: count }),
]);

export const packet = v.object({
  first: count,
  items: v.pipe(v.array(call), v.maxLength(MOST_ITEMS)),
  ack: count,
  missing: v.boolean(),
});

export type Knock = v.InferOutput<typeof knock>;
export type GuestCall = v.InferOutput<typeof call>;

export interface Welcome {
  id: string;
  salt: string;
  version: string;
}

export function admits(method: string, route: string, code: string, games: string[]): boolean {
  const [path] = route.split("?");
  const game = path.match(/^\/games\/([\da-f]+)(\/replay|\/review)?$/)?.[1];
  if (game) return method === "GET" && games.includes(game);
  return path.match(/^\/tables\/(\w+)(\/[a-z]+(\/\d+)?)?$/)?.[1] === code;
}
