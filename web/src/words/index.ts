import { signal } from "@preact/signals";
import { stacksOf } from "../cards";
import { type Language, language } from "../device/preferences";
import type { CardId, Cause } from "../types";

type Message = string | { one: string; other: string };
type Catalogue = Record<string, Message>;
type Args = Record<string, string | number>;

/** American Spanish holds only what differs, and inherits the rest. */
const es: Catalogue = {};
const messages: Record<Language, Catalogue> = { en: {}, es, "es-419": Object.create(es) };

/** Takes an eager `import.meta.glob` of locale files, so that a lazy page can bring its own words. */
export function addCatalogues(files: Record<string, unknown>): void {
  for (const [path, words] of Object.entries(files)) {
    Object.assign(messages[path.split("/").at(-2) as Language], words);
  }
}

/** The device's language, from when its words have come. It is null at the very start. */
export const spoken = signal<Language | null>(null);

function catalogue(): Catalogue {
  return messages[spoken.value ?? language.value];
}

export function hasMessage(key: string): boolean {
  return key in catalogue();
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufeff]/;

/** Keeps a right-to-left name from turning round the sentence that holds it. */
function isolate(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** A message in the device's language. `count` picks between its plural forms. */
export function t(key: string, args: Args = {}): string {
  const message = catalogue()[key];
  if (message === undefined) {
    console.error(`No message for ${key}`);
    return key;
  }
  const text = typeof message === "string" ? message : message[args.count === 1 ? "one" : "other"];
  return text.replace(/\{(\w+)\}/g, (_, name) => isolate(String(args[name] ?? "")));
}

export function cardName(card: CardId): string {
  return t(`card.${card}.name`);
}

const LISTS = { en: new Intl.ListFormat("en-GB"), es: new Intl.ListFormat("es") };

export function listOf(items: string[]): string {
  return LISTS[language.value === "en" ? "en" : "es"].format(items.map(isolate));
}

/** As the engine's `whole_percent`: halves go up, and 0 and 100 are kept for what is certain. */
export function percent(share: number): string {
  const rounded = Math.floor(share * 100 + 0.5001);
  const whole = share > 0 && share < 1 ? Math.max(1, Math.min(rounded, 99)) : rounded;
  return new Intl.NumberFormat(language.value, { style: "percent" }).format(whole / 100);
}

/** A place at a table, which seats ten at most. */
export function ordinal(place: number): string {
  return t("match.places").split(",")[place - 1] ?? String(place);
}

/** What a pair or a triple is made of: one name, unless its cards differ. */
export function setOf(cards: CardId[]): string {
  const stacks = stacksOf(cards);
  const counted = (count: number) => (count > 1 && stacks.length > 1 ? ` ×${count}` : "");
  return stacks.map(([card, count]) => cardName(card) + counted(count)).join(" + ");
}

/** Arguments from the server, where `card` and `want` are card ids. */
export function withCardNames(args: Cause["args"] = {}): Args {
  const named = { ...args } as Args;
  for (const key of ["card", "want"]) {
    if (hasMessage(`card.${args[key]}.name`)) named[key] = cardName(args[key] as CardId);
  }
  return named;
}

export function refusalText({
  code,
  message,
  args,
  move,
}: Cause & { message?: string; move?: number | null }): string {
  if (!hasMessage(`error.${code}`)) return message ?? t("net.failed");
  const reason = t(`error.${code}`, withCardNames(args));
  return move ? t("error.at_move", { move, reason }) : reason;
}

export function shortened(name: string, most: number): string {
  const letters = [...name.slice(0, 2 * most + 1)];
  if (letters.length <= most) return name;
  const start = letters.slice(0, most - 1).join("");
  return `${start.trimEnd()}…`;
}
