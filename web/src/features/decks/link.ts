/** A whole deck in a link. It has only letters and digits, of either case, so no chat app can spoil it. */
import { base32nopad } from "@scure/base";
import { api, RefusedError } from "../../client/api";
import { deckCodeIn } from "../../router";
import type { Deck, RuleSet } from "../../types";

const VERSION = 1;
const MOST_BYTES = 4096;

function refusal(problem: "damaged" | "newer" | "too_large"): RefusedError {
  return new RefusedError({ code: `link_${problem}`, args: {} });
}

function through(bytes: BlobPart, stream: GenericTransformStream): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Blob([bytes]).stream().pipeThrough(stream);
}

/** The version, `z`, the rules as zlib in base 32, and a `0`, which base 32 lacks, to mark the end. */
export async function codeOf({ extra_defuses: _, ...deck }: Deck): Promise<string> {
  const packed = await new Response(
    through(JSON.stringify(deck), new CompressionStream("deflate")),
  ).arrayBuffer();
  return `${VERSION}z${base32nopad.encode(new Uint8Array(packed)).toLowerCase()}0`;
}

export async function deckIn(code: string): Promise<Deck> {
  const [, version, digits] = code.match(/^(\d{1,6})z([a-z2-7]*)/) ?? [];
  if (Number(version) > VERSION) throw refusal("newer");
  if (digits?.length > 2 * MOST_BYTES) throw refusal("too_large");
  const parts: BlobPart[] = [];
  try {
    const packed = new Uint8Array(base32nopad.decode(digits.toUpperCase()));
    const reader = through(packed, new DecompressionStream("deflate")).getReader();
    for (let size = 0, part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      if (size > MOST_BYTES) throw refusal("too_large");
      parts.push(part.value);
    }
    const { extra_defuses: _, ...deck } = JSON.parse(await new Blob(parts).text());
    return deck;
  } catch (failure) {
    throw failure instanceof RefusedError ? failure : refusal("damaged");
  }
}

/** The engine has the last word on what a link holds. */
export async function openLink(text: string): Promise<RuleSet> {
  const rules = await deckIn(deckCodeIn(text) ?? text.trim().toLowerCase());
  return api("POST /rules", { body: { rules } }).catch((failure) => {
    const isNew = failure instanceof RefusedError && /unknown/.test(failure.refusal.code);
    throw isNew ? refusal("newer") : failure;
  });
}
