/** Messages as a broker sees them: encrypted, and padded so that their sizes tell nothing. */
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { type Bytes, joined, randomBytes, type Secret } from "./keys";

export const ID_BYTES = 8;
const IV_BYTES = 12;
const HEAD_BYTES = ID_BYTES + 4;
const GREETING_BYTES = 256;

export function newId(): string {
  return bytesToHex(randomBytes(ID_BYTES));
}

export function numberBytes(value: number): Bytes {
  const bytes = new Uint8Array(4);
  new DataView(bytes.buffer).setUint32(0, value);
  return bytes;
}

export function numberAt(bytes: Uint8Array, place: number): number {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(place);
}

export function toJson(value: unknown): Bytes {
  return new TextEncoder().encode(JSON.stringify(value));
}

export function fromJson(bytes: Uint8Array): unknown {
  return JSON.parse(new TextDecoder().decode(bytes));
}

export async function through(stream: CompressionStream | DecompressionStream, bytes: Bytes): Promise<Bytes> {
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(stream)).arrayBuffer());
}

/** `least`, or four times that, or sixteen times, and so on. */
export function paddedSize(length: number, least: number): number {
  return length <= least ? least : paddedSize(length, 4 * least);
}

function padded(bytes: Bytes, size: number): Bytes {
  return joined(numberBytes(bytes.length), bytes, new Uint8Array(size - bytes.length));
}

async function encrypted(key: CryptoKey, iv: Bytes, bytes: Bytes, size: number): Promise<Bytes> {
  const sealed = await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, padded(bytes, size));
  return joined(iv, new Uint8Array(sealed));
}

/** Fails unless it was sealed with this key, and is unchanged. */
export async function unseal(key: CryptoKey, sealed: Bytes): Promise<Bytes> {
  const iv = sealed.subarray(0, IV_BYTES);
  const plain = new Uint8Array(
    await crypto.subtle.decrypt({ name: "AES-GCM", iv }, key, sealed.subarray(IV_BYTES)),
  );
  return plain.slice(4, 4 + numberAt(plain, 0));
}

/** For a knock or a welcome. */
export function seal(key: CryptoKey, bytes: Bytes): Promise<Bytes> {
  return encrypted(key, randomBytes(IV_BYTES), bytes, paddedSize(bytes.length, GREETING_BYTES));
}

export function linkOf(slot: Uint8Array): string {
  return bytesToHex(slot.subarray(0, ID_BYTES));
}

/**
 * One end of a link between a guest and the host. Both ends chose part of its keys, so nothing recorded from
 * another link opens. Each slot's IV is the link's id and a count, and only a higher count is taken.
 */
export class Cipher {
  private sent = 0;
  private taken = 0;

  private constructor(
    readonly id: string,
    private readonly outgoing: CryptoKey,
    private readonly incoming: CryptoKey,
  ) {}

  static async of(shared: Secret, id: string, salt: string, side: "host" | "guest"): Promise<Cipher> {
    const [up, down] = await Promise.all(["up", "down"].map((way) => shared.key(`${way} ${id} ${salt}`)));
    return side === "host" ? new Cipher(id, down, up) : new Cipher(id, up, down);
  }

  seal(bytes: Bytes, size: number): Promise<Bytes> {
    return encrypted(this.outgoing, joined(hexToBytes(this.id), numberBytes(++this.sent)), bytes, size);
  }

  /** Null for one that is repeated, late, altered or forged. Call it for one slot at a time. */
  async open(slot: Bytes): Promise<Bytes | null> {
    if (slot.length < HEAD_BYTES || numberAt(slot, ID_BYTES) <= this.taken) return null;
    const plain = await unseal(this.incoming, slot).catch(() => null);
    if (plain) this.taken = numberAt(slot, ID_BYTES);
    return plain;
  }
}

/** One message for all the guests, a slot each. `mark` lets the host know its own when it comes back. */
export function bundle(mark: string, slots: Bytes[]): Bytes {
  return joined(hexToBytes(mark), numberBytes(slots[0]?.length ?? 0), ...slots);
}

export function slotFor(link: string, message: Bytes): Bytes | undefined {
  const size = message.length > HEAD_BYTES ? numberAt(message, ID_BYTES) : 0;
  for (let start = HEAD_BYTES; size > HEAD_BYTES && start + size <= message.length; start += size) {
    if (linkOf(message.subarray(start)) === link) return message.subarray(start, start + size);
  }
  return undefined;
}
