/** An invitation holds a table's secret and its host's public key. Every topic and key follows from those. */
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base58, base64urlnopad } from "@scure/base";

export type Bytes = Uint8Array<ArrayBuffer>;

const CURVE = { name: "ECDH", namedCurve: "P-256" };
const SECRET_BYTES = 16;
const UNCOMPRESSED = Uint8Array.of(4);
export const PUBLIC_KEY_BYTES = 64;

export function joined(...parts: Uint8Array[]): Bytes {
  return concatBytes(...parts) as Bytes;
}

export function randomBytes(count: number): Bytes {
  return crypto.getRandomValues(new Uint8Array(count));
}

/** As text, for the device to keep. */
export async function newPrivateKey(): Promise<string> {
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ["deriveBits"]);
  return JSON.stringify(await crypto.subtle.exportKey("jwk", privateKey));
}

export function publicKeyOf(privateKey: string): Bytes {
  const { x, y } = JSON.parse(privateKey);
  return joined(base64urlnopad.decode(x), base64urlnopad.decode(y));
}

/** Letters and digits alone, which no chat app takes for formatting or for the end of a link. */
export function newInvitation(privateKey: string): string {
  return base58.encode(joined(randomBytes(SECRET_BYTES), publicKeyOf(privateKey)));
}

/** What two parties share, from which they make a key for each purpose. */
export class Secret {
  private constructor(
    private readonly material: CryptoKey,
    private readonly salt: Bytes,
  ) {}

  static async of(bytes: BufferSource, salt: Bytes): Promise<Secret> {
    return new Secret(await crypto.subtle.importKey("raw", bytes, "HKDF", false, ["deriveBits"]), salt);
  }

  async key(purpose: string): Promise<CryptoKey> {
    return crypto.subtle.importKey("raw", await this.bits(purpose), "AES-GCM", false, ["encrypt", "decrypt"]);
  }

  async topic(purpose: string): Promise<string> {
    return bytesToHex(new Uint8Array(await this.bits(`topic ${purpose}`), 0, 16));
  }

  /** Only the holders of the two keys can make it. It fails if `theirs` is no point of the curve. */
  async between(ours: string, theirs: Uint8Array): Promise<Secret> {
    const own = await crypto.subtle.importKey("jwk", JSON.parse(ours), CURVE, false, ["deriveBits"]);
    const other = await crypto.subtle.importKey("raw", joined(UNCOMPRESSED, theirs), CURVE, false, []);
    return Secret.of(await crypto.subtle.deriveBits({ name: "ECDH", public: other }, own, 256), this.salt);
  }

  private bits(purpose: string): Promise<ArrayBuffer> {
    const info = utf8ToBytes(`gatitos relay ${purpose}`) as Bytes;
    return crypto.subtle.deriveBits(
      { name: "HKDF", hash: "SHA-256", salt: this.salt, info },
      this.material,
      256,
    );
  }
}

export interface Invitation {
  secret: Secret;
  hostKey: Bytes;
  /** Whoever has the invitation can open what this seals, so it only keeps out those who haven't. */
  doorKey: CryptoKey;
  topics: { knocks: string; toHost: string; toGuests: string };
}

/** Fails if the text is damaged. */
export async function readInvitation(text: string): Promise<Invitation> {
  const bytes = base58.decode(text) as Bytes;
  if (bytes.length !== SECRET_BYTES + PUBLIC_KEY_BYTES) throw new RangeError("not an invitation");
  const own = bytes.slice(0, SECRET_BYTES);
  const secret = await Secret.of(own, own);
  const [knocks, toHost, toGuests] = await Promise.all(
    ["knocks", "up", "down"].map((one) => secret.topic(one)),
  );
  const topics = { knocks, toHost, toGuests };
  return { secret, hostKey: bytes.slice(SECRET_BYTES), doorKey: await secret.key("door"), topics };
}
