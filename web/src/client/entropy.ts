import { hasOffered, rememberOffer, withdrawOffer } from "../device/games";
import { api } from "./api";

/** Adds this device's randomness to the deal that `commitment` promises, once for each seat. */
export async function offerEntropy(code: string, token: string, commitment: string): Promise<void> {
  if (hasOffered(token, commitment)) return;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const entropy = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // Remembered first, since the deal may reach the socket before this request is answered.
  rememberOffer(token, commitment, entropy);
  await api("POST /tables/{code}/entropy", { at: { code }, token, body: { entropy } }).catch(() =>
    withdrawOffer(entropy),
  );
}
